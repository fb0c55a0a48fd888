// The end of a match: its ceremony, and the same slides going round afterwards.

import { Plaques } from "../house/records.js";
import { ceremonySlides } from "../store/ceremony-slides.js";
import { slideGone } from "../store/ending.js";
import { t } from "../text/i18n.js";
import { Fit } from "../ui/fit.js";
import { html, useEffect, useState } from "../ui/preact.js";
import { Awards, Lines } from "./honours.js";
import { Podium } from "./podium.js";
import { Scoreboard } from "./scoreboard.js";
import { championLine } from "./words.js";

/** @import { Match, View } from "../link/view" */
/** @import { CeremonySlide } from "../store/ceremony-slides.js" */
/** @import { Ending } from "../store/ending.js" */

const ENCORE_MS = 10000;

/**
 * @param {{view: View, match: Match, ending: Ending, triumph?: unknown}} props `triumph` comes with
 *   the champion.
 */
export function Ceremony({ view, match, ending, triumph }) {
  const { slide: index, onPodium, championTold: crowned } = ending;
  const slide = ending.slides[index];
  const goneMs = slideGone(view, slide);
  const isPodium = slide.kind === "podium";
  const title = isPodium && crowned ? championLine(match) : titleOf(slide);
  return html`${isPodium && crowned && triumph}
    <section key="ceremony" class="match-ceremony" data-slide=${slide.kind} aria-live="polite">
      <${Fit} key=${`${index} ${crowned}`} as="h1" class="match-title shout">${title}<//>
      <${Showing} key=${index} ...${{ view, match, slide, onPodium, goneMs }} />
    </section>`;
}

/** @param {{kind: string, records?: unknown[]}} slide */
const titleOf = ({ kind, records }) =>
  records ? t("record.new", { count: records.length }) : t(`match.title.${kind}`);

/** @param {{view: View, match: Match, most?: number}} props See `Scoreboard`. */
export function Encore({ view, match, most }) {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), ENCORE_MS);
    return () => clearInterval(timer);
  }, []);
  const [podium, ...honours] = ceremonySlides(match);
  const slides = [podium, { kind: "table" }, ...honours];
  return html`<${Showing} key=${turns} ...${{ view, match, most }} slide=${slides[turns % slides.length]} />`;
}

/**
 * @param {object} props
 * @param {View} props.view
 * @param {Match} props.match
 * @param {CeremonySlide | {kind: "table"}} props.slide
 * @param {number} [props.onPodium] See `Podium`.
 * @param {number} [props.goneMs]
 * @param {number} [props.most]
 */
function Showing({ view, match, slide, onPodium, goneMs, most }) {
  if (slide.kind === "podium") return html`<${Podium} ...${{ match, onPodium, goneMs }} />`;
  if (slide.kind === "records") return html`<${Plaques} records=${slide.records} />`;
  if (slide.kind === "awards") return html`<${Awards} match=${match} />`;
  if (slide.kind === "lines") return html`<${Lines} rows=${slide.rows} />`;
  return html`<${Scoreboard} ...${{ view, match, most }} settled />`;
}
