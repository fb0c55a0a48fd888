// The middle of the table while a play is awaited or open to a challenge.

import { Character } from "../art/character.js";
import { justDealt, justOut, justRetired } from "../store/beat.js";
import { t } from "../text/i18n.js";
import { Countdown } from "./countdown.js";
import { classes, html } from "../ui/preact.js";
import { RANKS, capitalised, claimText, rankMark, rankPlural } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { about } from "../text/names.js";
import { Pile } from "./pile.js";
import { Thread } from "./thread.js";

/** @import { Claim, Seat, View } from "../link/view" */
/** @import { Shown } from "../store/store.js" */

/** @param {{shown: Shown}} props */
export function Turn({ shown }) {
  const { view } = shown;
  const seat = view.seats[view.to_play || 0];
  return html`<div class=${classes("table-turn", view.last_play && "table-last-turn")}>
    ${!view.last_play && html`<${Thread} view=${view} />`}
    <${Pile} view=${view} />
    ${
      view.claim
        ? html`<${OpenClaim} key=${shown.beat} view=${view} claim=${view.claim} seat=${seat} />`
        : html`<${Awaited} key=${shown.beat} shown=${shown} seat=${seat} />`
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

/** @param {{seat: Seat, mood: string, text: string}} props */
function Who({ seat, mood, text }) {
  return html`<div class="table-who">
    <${Character} character=${seat.character} mood=${mood} />
    <${Fit}>${about(text, seat.name)}<//>
  </div>`;
}

/** @param {{shown: Shown, seat: Seat}} props */
function Awaited({ shown, seat }) {
  const { view } = shown;
  const timed = view.ms_left !== null && !seat.bot;
  return html`<div class="table-billing">
    <${Who} seat=${seat} mood=${view.slow ? "asleep" : "calm"} text="table.to_play" />
    <${Fit} as="h2" class="table-headline shout">${capitalised(ranksText(view.ranks))}<//>
    ${timed && html`<${Countdown} view=${view} text=${view.slow === "overdue" ? "table.bot_or_you" : "table.bot_in"} />`}
    ${!timed && html`<${Fit} class=${classes("table-news", view.slow && "table-nudge")}>${news(shown, seat)}<//>`}
  </div>`;
}

/**
 * What the table is waiting for, or what led to this turn.
 * @param {Shown} shown
 * @param {Seat} seat
 */
function news(shown, seat) {
  const { view, before } = shown;
  if (view.slow) return about(`table.slow.${view.slow}`, seat.name);
  const out = justOut(shown);
  if (out) return about("table.news.out", out.name, { place: out.place });
  if (justDealt(shown) && view.game_number === 1) return t("table.news.dealt");
  if (justRetired(shown)) return t("table.news.retired", { count: justRetired(shown) });
  if (view.passed.length) {
    return about("table.news.passed", view.seats[view.passed[view.passed.length - 1]].name);
  }
  if (!before || !before.reveal) {
    const isLearning = view.game_number === 1 || view.taught;
    return isLearning && !seat.bot ? t("table.aloud") : null;
  }
  const { lie, taker, taken } = before.reveal;
  return about(lie ? "table.news.lie" : "table.news.truth", view.seats[taker].name, {
    count: taken,
  });
}

/** @param {{view: View, claim: Claim, seat: Seat}} props */
function OpenClaim({ view, claim, seat }) {
  const last = view.last_play;
  return html`<div class=${classes("table-billing", "table-claim", last && "table-climax")}>
    ${last && html`<p class="table-last shout">${t("table.last_play")}</p>`}
    <${Who} seat=${seat} mood="sly" text="table.claims" />
    <${Fit} as="h2" class="table-headline shout">${capitalised(claimText(claim.count, claim.rank))}<//>
    <${Countdown} view=${view} text=${last ? "table.last_chance" : view.ready ? "table.hurry" : "table.believe"} />
  </div>`;
}
