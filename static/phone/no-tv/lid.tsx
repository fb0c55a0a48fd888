// The TV's warning about a laptop's lid, for a host who has no TV.

import { t } from "../../common/text/i18n";
import { useNetwork } from "../device/network";

export function LidWarning() {
  const network = useNetwork();
  const isLaptop = network !== "failed" && network?.laptop;
  return isLaptop ? <p class="aside lid">{t("lobby.lid")}</p> : null;
}
