// One seat at the table: its face, its count, and what it is doing.

import { CardBack } from "../art/card.js";
import { Character, colourOf } from "../art/character.js";
import { ReactionOf } from "../show/reactions.js";
import { t } from "../text/i18n.js";
import { classes, html } from "../ui/preact.js";
import { callWord } from "../text/words.js";
import { Fit } from "../ui/fit.js";

/** @import { Seat, View } from "../link/view" */
/** @import { Shown } from "../store/store.js" */

const NEARLY_OUT = 3;

/** @param {{shown: Shown, index: number, style?: object}} props */
export function TableSeat({ shown, index, style }) {
  const seat = shown.view.seats[index];
  const tag = tagOf(shown, index);
  const status = statusOf(seat, pointsOf(shown.view, seat));
  const mood = moodOf(shown, index);
  const className = classes(
    "table-seat",
    index === shown.view.to_play && "table-to-play",
    index === shown.view.to_play && shown.view.slow && "table-slow",
    isNearlyOut(seat) && "table-nearly-out",
  );
  return html`<li
    class=${className}
    data-mood=${mood}
    style=${{ ...style, color: colourOf(seat.character) }}
  >
    <${Fit} class="table-name"><bdi>${seat.name}</bdi><//>
    <div class="table-face">
      <${Character} character=${seat.character} mood=${mood} />
      <${ReactionOf} seat=${index} />
    </div>
    <div class="table-holding">
      ${
        seat.place === null
          ? html`<p class="table-hand" role="img" aria-label=${t("cards", { count: seat.cards })}>
            <span class="table-mini"><${CardBack} /></span>
            <span key=${seat.cards} class="table-count shout">${seat.cards}</span>
          </p>`
          : html`<p class="table-medal shout" aria-hidden="true">${seat.place}</p>`
      }
      ${status && html`<p class="table-status">${status}</p>`}
    </div>
    ${tag && html`<p key=${tag.kind} class="table-tag table-tag-${tag.kind}">${tag.text}</p>`}
  </li>`;
}

/** @param {Seat} seat */
const isNearlyOut = (seat) => seat.place === null && seat.cards <= NEARLY_OUT;

/** @type {(view: View, seat: Seat) => string | null} Once a match has given any. */
export function pointsOf({ match }, seat) {
  const standing = match && match.played > 0 && match.standings.find(({ id }) => id === seat.id);
  return standing ? t("table.points", { count: standing.points }) : null;
}

/** @type {(seat: Seat, points: string | null) => string | null} */
function statusOf(seat, points) {
  if (seat.held) return t("table.held");
  if (seat.bot) return points || t("table.bot");
  return seat.online ? points : t("table.away");
}

/**
 * The most pressing thing to say about a seat.
 * @param {Shown} shown
 * @param {number} index
 */
function tagOf({ view, call }, index) {
  const { reveal } = view;
  const seat = view.seats[index];
  if (reveal && index === reveal.taker) {
    return { kind: "takes", text: `+${t("cards", { count: reveal.taken })}` };
  }
  if (call && index === call.challenger) return { kind: "call", text: callWord(view.rules) };
  if (seat.place !== null) return { kind: "place", text: t("table.place", { place: seat.place }) };
  if (view.phase === "play" && index === view.to_play)
    return { kind: "turn", text: t("table.turn") };
  if (seat.ready) return { kind: "ready", text: t("table.ready") };
  if (index === view.next) return { kind: "next", text: t("table.next") };
  if (view.passed.includes(index)) return { kind: "passed", text: t("table.passed") };
  if (seat.cards === 0) return { kind: "nearly", text: t("table.no_cards") };
  return isNearlyOut(seat) ? { kind: "nearly", text: t("table.nearly_out") } : null;
}

/**
 * @param {Shown} shown
 * @param {number} index
 */
function moodOf({ view, call }, index) {
  const { reveal, claim } = view;
  const seat = view.seats[index];
  const accused = claim !== null && index === claim.seat;
  if (reveal) {
    if (index === reveal.taker) return "caught";
    if (accused) return "cleared";
    if (index === reveal.challenger) return "sly";
  }
  if (accused) return "sly";
  if (call && index === call.challenger) return "glaring";
  if (seat.place !== null) return "winning";
  return seat.online || seat.held ? "calm" : "asleep";
}
