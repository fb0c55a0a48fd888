// The way in for someone else: the join code and address, and the Wi-Fi's code if there is one.

import { tablePath } from "../../common/page";
import { t } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { useNetwork } from "../device/network";
import { Sheet } from "../parts/sheet";

export const InviteSheet = () => (
  <Sheet title={t("invite")} forOthers>
    <JoinCode />
  </Sheet>
);

/** The server names the address, since this page may be on "localhost". */
export function JoinCode() {
  const network = useNetwork();
  if (network === "failed") return <p role="alert">{t("refusal.offline")}</p>;
  if (!network) return <div class="code" />;
  const { origin, wifi, revision } = network;
  return (
    <>
      <img class="code" src={`.${tablePath}/qr.svg?${revision}`} alt={t("invite.code")} />
      <p class="lead">{t("invite.about")}</p>
      <p class="address">
        {origin}
        {tablePath}
      </p>
      {wifi !== null && (
        <>
          <p class="lead">{named(["invite.wifi", { name: wifi }])}</p>
          <img class="code" src={`wifi.svg?${revision}`} alt={t("invite.wifi", { name: wifi })} />
        </>
      )}
    </>
  );
}
