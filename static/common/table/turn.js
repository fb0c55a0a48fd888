// The middle of the table while a play is awaited or open to a challenge.

import { CardBack } from "../art/card.js";
import { Character } from "../art/character.js";
import { t } from "../text/i18n.js";
import { msGone, useSecondsLeft } from "./timing.js";
import { classes, html, useMemo } from "../ui/preact.js";
import { RANKS, capitalised, claimText, rankMark, rankPlural } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { isLastPlay, justDealt, justOut, justRetired, momentOf } from "./beat.js";
import { about } from "../text/names.js";

/** @import { Claim, Seat, View } from "../link/view" */
/** @import { Show } from "../../tv/show" */

/** The angle of each card that the pile draws. It shows at most this many. */
const TILTS = [-4, 11, -15, 24, -27, 5, 38, -41, 17, -9];
const URGENT_S = 2;

/** @param {{show: Show}} props */
export function Turn({ show }) {
  const { view } = show;
  const seat = view.seats[view.to_play || 0];
  return html`<div class="tv-turn">
    <${Pile} view=${view} />
    ${
      view.claim
        ? html`<${OpenClaim} key=${momentOf(view)} view=${view} claim=${view.claim} seat=${seat} />`
        : html`<${Awaited} key=${momentOf(view)} show=${show} seat=${seat} />`
    }
  </div>`;
}

/** @param {string[]} ranks What may be claimed, as in "sevens" or "6, 7 or 8". */
export function ranksText(ranks) {
  if (ranks.length === 1) return rankPlural(ranks[0]);
  if (ranks.length === RANKS.length) return t("tv.any_rank");
  const marks = ranks.map(rankMark);
  return t("tv.either", { others: marks.slice(0, -1).join(", "), last: marks[marks.length - 1] });
}

/** @param {{view: View}} props */
export function RankStrip({ view }) {
  const lit = view.claim ? [view.claim.rank] : view.ranks;
  return html`<p class="tv-ranks shout" aria-hidden="true">
    ${RANKS.map(
      (rank) =>
        html`<span class=${classes(lit.includes(rank) && "tv-lit")}>${rankMark(rank)}</span>`,
    )}
  </p>`;
}

/** @param {{view: View}} props */
function Pile({ view }) {
  const { pile, retired, claim } = view;
  const tilts = TILTS.slice(0, pile);
  const settled = pile - (claim ? claim.count : 0);
  return html`<div class="tv-pile">
    <div class="tv-stack">
      ${tilts.map(
        (tilt, index) =>
          html`<div
            class=${classes(index >= settled && "tv-landing")}
            style=${{ transform: `rotate(${tilt}deg)` }}
          >
            <${CardBack} />
          </div>`,
      )}
    </div>
    <${Fit}>${pile ? t("tv.pile", { count: pile }) : t("tv.pile_empty")}<//>
    ${retired > 0 && html`<${Fit} class="tv-retired">${t("tv.retired", { count: retired })}<//>`}
  </div>`;
}

/** @param {{seat: Seat, mood: "calm" | "sly", text: string}} props */
function Who({ seat, mood, text }) {
  return html`<div class="tv-who">
    <${Character} character=${seat.character} mood=${mood} />
    <${Fit}>${about(text, seat.name)}<//>
  </div>`;
}

/** @param {{show: Show, seat: Seat}} props */
function Awaited({ show, seat }) {
  const { view } = show;
  const timed = view.ms_left !== null && !seat.bot;
  return html`<div class="tv-billing">
    <${Who} seat=${seat} mood="calm" text="tv.to_play" />
    <${Fit} as="h2" class="tv-headline shout">${capitalised(ranksText(view.ranks))}<//>
    ${timed && html`<${Countdown} view=${view} text="tv.bot_in" />`}
    <${Fit} class="tv-news">${news(show)}<//>
  </div>`;
}

/** @param {Show} show What led to this turn, for whoever was looking at their phone. */
function news(show) {
  const { view, before } = show;
  const out = justOut(show);
  if (out) return about("tv.news.out", out.name, { place: out.place });
  if (justDealt(show)) return t("tv.news.dealt");
  if (justRetired(show)) return t("tv.news.retired", { count: justRetired(show) });
  if (view.passed.length) {
    return about("tv.news.passed", view.seats[view.passed[view.passed.length - 1]].name);
  }
  if (!before || !before.reveal) return null;
  const { lie, taker, taken } = before.reveal;
  return about(lie ? "tv.news.lie" : "tv.news.truth", view.seats[taker].name, { count: taken });
}

/** @param {{view: View, claim: Claim, seat: Seat}} props */
function OpenClaim({ view, claim, seat }) {
  const last = isLastPlay(view);
  return html`<div class=${classes("tv-billing", "tv-claim", last && "tv-climax")}>
    ${last && html`<p class="tv-last shout">${t("tv.last_play")}</p>`}
    <${Who} seat=${seat} mood="sly" text="tv.claims" />
    <${Fit} as="h2" class="tv-headline shout">${capitalised(claimText(claim.count, claim.rank))}<//>
    <${Countdown} view=${view} text=${last ? "tv.last_chance" : "tv.believe"} />
  </div>`;
}

/** @param {{view: View, text: string}} props */
function Countdown({ view, text }) {
  const seconds = useSecondsLeft(view) || 0;
  const total = view.ms_total || 1;
  const animationDelay = useMemo(() => `${-msGone(view)}ms`, [view.receivedAt]);
  // The transform shows where motion is reduced; elsewhere the animation overrides it.
  const transform = `scaleX(${Math.min(1, (seconds * 1000) / total)})`;
  return html`<div class=${classes("tv-countdown", seconds <= URGENT_S && "tv-urgent")}>
    <div class="tv-bar">
      <i key=${view.receivedAt} style=${{ transform, animationDelay, animationDuration: `${total}ms` }} />
    </div>
    <${Fit}>${t(text, { count: seconds })}<//>
  </div>`;
}
