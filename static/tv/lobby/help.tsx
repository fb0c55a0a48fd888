// When no phone gets through, the likely causes. The host cannot test them by connecting to itself.

import { t } from "../../common/text/i18n";
import { useEffect, useState } from "preact/hooks";

import type { View } from "../../common/link/view";

const PATIENCE_MS = 45000;
const CAUSES = ["wifi", "firewall", "vpn", "mobile_data"];

export function useNobodyCame(view: View) {
  const somebody =
    view.audience.count > 0 || view.seats.some((seat) => seat.online && (seat.held || !seat.bot));
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    setWaited(false);
    if (somebody) return undefined;
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [somebody]);
  return waited && !somebody;
}

export function Help() {
  return (
    <div class="tv-help" role="status">
      <h2 class="shout">{t("tv.help")}</h2>
      <ul>
        {CAUSES.map((cause) => (
          <li>{t(`tv.help.${cause}`)}</li>
        ))}
      </ul>
    </div>
  );
}
