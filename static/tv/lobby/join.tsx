// The way in: the QR code, the address in text, and whatever stands above them.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Network } from "../../common/generated/types";
import { MAIN_TABLE, table, tablePath } from "../../common/page";
import { t } from "../../common/text/i18n";
import { Fit } from "../../common/ui/fit";

const TURN_MS = 12000;

export function Logo() {
  return (
    <p class="tv-logo shout" lang="en">
      <span>Cheat!</span>
    </p>
  );
}

export function JoinQr({ network }: { network: Network | null }) {
  if (!network) return <div class="tv-qr" />;
  const source = `.${tablePath}/qr.svg?${encodeURIComponent(network.origin)}`;
  const alt = t("tv.qr", { address: addressOf(network, tablePath) });
  return <img class="tv-qr join-qr" src={source} alt={alt} />;
}

export const WifiQr = ({ network }: { network: Network }) => (
  <img class="tv-qr wifi-qr" src={`wifi.svg?${network.revision}`} alt={t("tv.wifi_qr")} />
);

/** Where there is room for one code, the two take turns. Whether it is the Wi-Fi's now. */
export function useWifisTurn(network: Network | null) {
  const [turns, setTurns] = useState(0);
  const hasWifi = network !== null && network.wifi !== null;
  useEffect(() => {
    if (!hasWifi) return undefined;
    const timer = setInterval(() => setTurns((count) => count + 1), TURN_MS);
    return () => clearInterval(timer);
  }, [hasWifi]);
  return hasWifi && turns % 2 === 1;
}

/** What a guest types. */
export const addressOf = (network: Network, path: string) =>
  network.origin.replace("http://", "") + path;

/**
 * It stays when the table is locked, since a lost seat is asked for this way.
 * It shrinks to make room for whatever it is `under`.
 */
export function JoinColumn({
  network,
  locked,
  under,
}: {
  network: Network | null;
  locked: boolean;
  under?: ComponentChildren;
}) {
  const scan = table === MAIN_TABLE ? t("tv.scan") : t("tv.scan_table", { table });
  const wayIn = (
    <>
      <JoinQr network={network} />
      <Fit class="tv-scan">{locked ? <strong>{t("household.locked")}</strong> : scan}</Fit>
      <Fit class="tv-address">{network && addressOf(network, tablePath)}</Fit>
    </>
  );
  return (
    <section class="tv-join">
      {under || (
        <div class="tv-join-top">
          <AboveQr network={network} />
        </div>
      )}
      {under ? <SmallWayIn network={network}>{wayIn}</SmallWayIn> : wayIn}
    </section>
  );
}

function SmallWayIn({
  network,
  children,
}: {
  network: Network | null;
  children: ComponentChildren;
}) {
  const isWifisTurn = useWifisTurn(network);
  return (
    <div class="tv-small-way-in">
      {network && isWifisTurn ? (
        <>
          <WifiQr network={network} />
          <Fit class="tv-scan">{t("tv.late.wifi")}</Fit>
          <Fit class="tv-address">
            <bdi>{network.wifi}</bdi>
          </Fit>
        </>
      ) : (
        children
      )}
    </div>
  );
}

function AboveQr({ network }: { network: Network | null }) {
  if (network?.problem) {
    return (
      <div class="tv-problem" role="alert">
        <Fit>{t(`tv.problem.${network.problem}`)}</Fit>
      </div>
    );
  }
  if (!network || network.wifi === null) return <Logo />;
  return (
    <div class="tv-wifi">
      <WifiQr network={network} />
      <Fit>
        {t("tv.wifi_first")} <bdi>{network.wifi}</bdi>
      </Fit>
    </div>
  );
}
