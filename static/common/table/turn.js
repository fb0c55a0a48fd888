// The middle of the table while a play is awaited or open to a challenge.

import { Character } from "../art/character.js";
import { t } from "../text/i18n.js";
import { msGone, useSecondsLeft } from "./timing.js";
import { classes, html, useMemo } from "../ui/preact.js";
import { RANKS, capitalised, claimText, rankMark, rankPlural } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { isLastPlay, justDealt, justOut, justRetired, beatOf } from "./beat.js";
import { about } from "../text/names.js";
import { Pile } from "./pile.js";

/** @import { Claim, Seat, View } from "../link/view" */
/** @import { Beat } from "./beat.js" */

const URGENT_S = 2;

/** @param {{beat: Beat}} props */
export function Turn({ beat }) {
  const { view } = beat;
  const seat = view.seats[view.to_play || 0];
  return html`<div class="table-turn">
    <${Pile} view=${view} />
    ${
      view.claim
        ? html`<${OpenClaim} key=${beatOf(view)} view=${view} claim=${view.claim} seat=${seat} />`
        : html`<${Awaited} key=${beatOf(view)} beat=${beat} seat=${seat} />`
    }
  </div>`;
}

/** @param {string[]} ranks What may be claimed, as in "sevens" or "6, 7 or 8". */
export function ranksText(ranks) {
  if (ranks.length === 1) return rankPlural(ranks[0]);
  if (ranks.length === RANKS.length) return t("table.any_rank");
  const marks = ranks.map(rankMark);
  return t("table.either", {
    others: marks.slice(0, -1).join(", "),
    last: marks[marks.length - 1],
  });
}

/** @param {{view: View}} props */
export function RankStrip({ view }) {
  const lit = view.claim ? [view.claim.rank] : view.ranks;
  return html`<p class="table-ranks shout" aria-hidden="true">
    ${RANKS.map(
      (rank) =>
        html`<span class=${classes(lit.includes(rank) && "table-lit")}>${rankMark(rank)}</span>`,
    )}
  </p>`;
}

/** @param {{seat: Seat, mood: "calm" | "sly", text: string}} props */
function Who({ seat, mood, text }) {
  return html`<div class="table-who">
    <${Character} character=${seat.character} mood=${mood} />
    <${Fit}>${about(text, seat.name)}<//>
  </div>`;
}

/** @param {{beat: Beat, seat: Seat}} props */
function Awaited({ beat, seat }) {
  const { view } = beat;
  const timed = view.ms_left !== null && !seat.bot;
  return html`<div class="table-billing">
    <${Who} seat=${seat} mood="calm" text="table.to_play" />
    <${Fit} as="h2" class="table-headline shout">${capitalised(ranksText(view.ranks))}<//>
    ${timed && html`<${Countdown} view=${view} text="table.bot_in" />`}
    <${Fit} class="table-news">${news(beat)}<//>
  </div>`;
}

/** @param {Beat} beat What led to this turn, for whoever was looking at their phone. */
function news(beat) {
  const { view, before } = beat;
  const out = justOut(beat);
  if (out) return about("table.news.out", out.name, { place: out.place });
  if (justDealt(beat)) return t("table.news.dealt");
  if (justRetired(beat)) return t("table.news.retired", { count: justRetired(beat) });
  if (view.passed.length) {
    return about("table.news.passed", view.seats[view.passed[view.passed.length - 1]].name);
  }
  if (!before || !before.reveal) return null;
  const { lie, taker, taken } = before.reveal;
  return about(lie ? "table.news.lie" : "table.news.truth", view.seats[taker].name, {
    count: taken,
  });
}

/** @param {{view: View, claim: Claim, seat: Seat}} props */
function OpenClaim({ view, claim, seat }) {
  const last = isLastPlay(view);
  return html`<div class=${classes("table-billing", "table-claim", last && "table-climax")}>
    ${last && html`<p class="table-last shout">${t("table.last_play")}</p>`}
    <${Who} seat=${seat} mood="sly" text="table.claims" />
    <${Fit} as="h2" class="table-headline shout">${capitalised(claimText(claim.count, claim.rank))}<//>
    <${Countdown} view=${view} text=${last ? "table.last_chance" : "table.believe"} />
  </div>`;
}

/** @param {{view: View, text: string}} props */
function Countdown({ view, text }) {
  const seconds = useSecondsLeft(view) || 0;
  const total = view.ms_total || 1;
  const animationDelay = useMemo(() => `${-msGone(view)}ms`, [view.receivedAt]);
  // The transform shows where motion is reduced; elsewhere the animation overrides it.
  const transform = `scaleX(${Math.min(1, (seconds * 1000) / total)})`;
  return html`<div class=${classes("table-countdown", seconds <= URGENT_S && "table-urgent")}>
    <div class="table-bar">
      <i key=${view.receivedAt} style=${{ transform, animationDelay, animationDuration: `${total}ms` }} />
    </div>
    <${Fit}>${t(text, { count: seconds })}<//>
  </div>`;
}
