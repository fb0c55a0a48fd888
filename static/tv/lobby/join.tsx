// The way in: the QR code, the address in text, and whatever stands above them.

import type { ComponentChildren } from "preact";
import type { Network } from "../../common/generated/types";
import { MAIN_TABLE, table, tablePath } from "../../common/page";
import { t } from "../../common/text/i18n";
import { Fit } from "../../common/ui/fit";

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

/** What a guest types. */
export const addressOf = (network: Network, path: string) =>
  network.origin.replace("http://", "") + path;

/**
 * A lost seat is still asked for this way when the table is locked.
 * It makes room for
 * whatever it is `under`.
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
      {under ? <div class="tv-small-way-in">{wayIn}</div> : wayIn}
    </section>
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
