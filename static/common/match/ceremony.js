// The end of a match: its ceremony, and the same slides going round afterwards.

import { CELEBRATION_MS } from "../link/facts.js";
import { endingGone } from "../show/running-order.js";
import { useRedrawIn } from "../table/timing.js";
import { t } from "../text/i18n.js";
import { Fit } from "../ui/fit.js";
import { html, useEffect, useState } from "../ui/preact.js";
import { Awards, Lines } from "./honours.js";
import { CHAMPION_AT_MS, Podium } from "./podium.js";
import { Scoreboard } from "./scoreboard.js";
import { slideAt, slidesOf } from "./slides.js";
import { championLine } from "./words.js";

/** @import { Match, View } from "../link/view" */
/** @import { Slide } from "./slides.js" */

const ENCORE_MS = 10000;

/** @param {{view: View, match: Match, triumph?: unknown}} props `triumph` comes with the champion. */
export function Ceremony({ view, match, triumph }) {
  const goneMs = endingGone(view) - CELEBRATION_MS;
  const { index, slide, leftMs } = slideAt(match, goneMs);
  const crowned = goneMs >= CHAMPION_AT_MS;
  useRedrawIn(crowned ? (leftMs > 0 ? leftMs : null) : CHAMPION_AT_MS - goneMs);
  const isPodium = slide.kind === "podium";
  const title = isPodium && crowned ? championLine(match) : t(`match.title.${slide.kind}`);
  return html`${isPodium && crowned && triumph}
    <section key="ceremony" class="match-ceremony" data-slide=${slide.kind} aria-live="polite">
      <${Fit} key=${`${index} ${crowned}`} as="h1" class="match-title shout">${title}<//>
      <${Showing} key=${index} ...${{ view, match, slide, goneMs }} />
    </section>`;
}

/** @param {{view: View, match: Match, most?: number}} props See `Scoreboard`. */
export function Encore({ view, match, most }) {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), ENCORE_MS);
    return () => clearInterval(timer);
  }, []);
  const [podium, ...honours] = slidesOf(match);
  const slides = [podium, { kind: "table" }, ...honours];
  return html`<${Showing} key=${turns} ...${{ view, match, most }} slide=${slides[turns % slides.length]} />`;
}

/** @param {{view: View, match: Match, slide: Slide, goneMs?: number, most?: number}} props */
function Showing({ view, match, slide, goneMs, most }) {
  if (slide.kind === "podium") return html`<${Podium} match=${match} goneMs=${goneMs} />`;
  if (slide.kind === "awards") return html`<${Awards} match=${match} />`;
  if (slide.kind === "lines") return html`<${Lines} rows=${slide.rows} />`;
  return html`<${Scoreboard} ...${{ view, match, most }} settled />`;
}
