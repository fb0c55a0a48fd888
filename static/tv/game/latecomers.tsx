// The way in during a game: a labelled corner, which opens to the size that scans across a room.

import { useState } from "preact/hooks";
import type { Network } from "../../common/generated/types";
import { tablePath } from "../../common/page";
import { t } from "../../common/text/i18n";
import { Fit } from "../../common/ui/fit";
import { Panel } from "../controls/panel";
import { JoinQr, WifiQr, addressOf, useWifisTurn } from "../lobby/join";
import { NetworkPanel } from "../lobby/network";
import type { Show } from "../types";

export function Latecomers({
  network,
  locked,
  open,
}: {
  network: Network;
  locked: boolean;
  open: Show["open"];
}) {
  const [showsCodes, setShowsCodes] = useState(false);
  const wifiNow = useWifisTurn(network);
  const [upper, lower] = wordsBeside(network, wifiNow, locked);
  const onClose = () => setShowsCodes(false);
  const openNetwork = () => {
    onClose();
    open(NetworkPanel);
  };
  return (
    <>
      <button class="tv-latecomers" onClick={() => setShowsCodes(true)}>
        <span class="tv-late-words">
          <Fit as="span">{upper}</Fit>
          <span class="tv-late-address table-clipped">{lower}</span>
        </span>
        {wifiNow ? <WifiQr network={network} /> : <JoinQr network={network} />}
      </button>
      {showsCodes && (
        <Panel title={t("tv.late.title")} onClose={onClose}>
          <Codes network={network} />
          {network.local && (
            <button class="tv-button" onClick={openNetwork}>
              {t("tv.network")}
            </button>
          )}
        </Panel>
      )}
    </>
  );
}

/** The corner's two lines. */
function wordsBeside(network: Network, isWifi: boolean, locked: boolean) {
  const label = locked ? t("owner.locked") : t("tv.late.join");
  const address = addressOf(network, "");
  if (isWifi) return [t("tv.late.wifi"), <bdi>{network.wifi}</bdi>];
  if (!tablePath) return [label, address];
  // Another table's address needs both, and half of it would lead to the main table.
  return locked ? [label, null] : [address, tablePath];
}

const Codes = ({ network }: { network: Network }) => (
  <div class="tv-invitation">
    {network.wifi !== null && (
      <div>
        <WifiQr network={network} />
        <Fit>{t("tv.wifi_first")}</Fit>
        <Fit>
          <strong>
            <bdi>{network.wifi}</bdi>
          </strong>
        </Fit>
      </div>
    )}
    <div>
      <JoinQr network={network} />
      <Fit>{t("tv.scan")}</Fit>
      <Fit>
        <strong>{addressOf(network, tablePath)}</strong>
      </Fit>
    </div>
  </div>
);
