// How long something will take, rounded as people would say it.

import { t } from "../text/i18n";

/** @param seconds As in "8 min", "25 min" or "1 h 30 min". Needs the catalogue "table". */
export function lengthText(seconds: number) {
  const exact = Math.max(1, seconds / 60);
  const step = exact < 15 ? 1 : exact < 60 ? 5 : 15;
  const total = Math.round(exact / step) * step;
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  if (hours === 0) return t("table.length.minutes", { minutes });
  return minutes ? t("table.length.both", { hours, minutes }) : t("table.length.hours", { hours });
}
