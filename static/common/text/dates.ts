// Dates and times: in the page's language, and in the order and clock of the device's region.

import { language } from "./i18n";
import { withoutRegion } from "./languages";

function locale() {
  const region = /-([A-Z]{2}|\d{3})\b/.exec(navigator.language)?.[1];
  return region ? `${withoutRegion(language())}-${region}` : language();
}

export const dateText = (epochMs: number, parts: Intl.DateTimeFormatOptions) =>
  new Date(epochMs).toLocaleString(locale(), parts);

export const clockTime = (epochMs: number) =>
  dateText(epochMs, { hour: "numeric", minute: "2-digit" });
