// One seat at the table: its face, its count, and what it is doing.

import { CardBack } from "../art/card.js";
import { Character, colourOf } from "../art/character.js";
import { t } from "../text/i18n.js";
import { classes, html } from "../ui/preact.js";
import { callWord } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { ReactionOf } from "./reactions.js";

/** @import { Seat } from "../link/view" */
/** @import { Point, Show } from "../../tv/show" */

const NEARLY_OUT = 3;

/** @param {{show: Show, index: number, place: Point}} props */
export function TableSeat({ show, index, place }) {
  const seat = show.view.seats[index];
  const tag = tagOf(show, index);
  const status = statusOf(seat);
  const mood = moodOf(show, index);
  const className = classes(
    "tv-seat",
    index === show.view.to_play && "tv-to-play",
    isNearlyOut(seat) && "tv-nearly-out",
  );
  return html`<li
    class=${className}
    data-mood=${mood}
    style=${{ left: `${place.x}rem`, top: `${place.y}rem`, color: colourOf(seat.character) }}
  >
    <${Fit} class="tv-name"><bdi>${seat.name}</bdi><//>
    <div class="tv-face">
      <${Character} character=${seat.character} mood=${mood} />
      <${ReactionOf} seat=${index} />
    </div>
    <div class="tv-holding">
      ${
        seat.place === null
          ? html`<p class="tv-hand" role="img" aria-label=${t("cards", { count: seat.cards })}>
            <span class="tv-mini"><${CardBack} /></span>
            <span key=${seat.cards} class="tv-count shout">${seat.cards}</span>
          </p>`
          : html`<p class="tv-medal shout" aria-hidden="true">${seat.place}</p>`
      }
      ${status && html`<p class="tv-status">${status}</p>`}
    </div>
    ${tag && html`<p key=${tag.kind} class="tv-tag tv-tag-${tag.kind}">${tag.text}</p>`}
  </li>`;
}

/** @param {Seat} seat */
const isNearlyOut = (seat) => seat.place === null && seat.cards <= NEARLY_OUT;

/** @param {Seat} seat */
function statusOf(seat) {
  if (seat.held) return t("tv.held");
  if (seat.bot) return t("tv.bot");
  return seat.online ? null : t("tv.away");
}

/**
 * The most pressing thing to say about a seat.
 * @param {Show} show
 * @param {number} index
 */
function tagOf({ view, suspense }, index) {
  const { reveal } = view;
  const seat = view.seats[index];
  if (reveal && !suspense && index === reveal.taker) {
    return { kind: "takes", text: `+${t("cards", { count: reveal.taken })}` };
  }
  if (reveal && index === reveal.challenger) return { kind: "call", text: callWord(view.rules) };
  if (seat.place !== null) return { kind: "place", text: t("tv.place", { place: seat.place }) };
  if (view.phase === "play" && index === view.to_play) return { kind: "turn", text: t("tv.turn") };
  if (index === view.next) return { kind: "next", text: t("tv.next") };
  if (view.passed.includes(index)) return { kind: "passed", text: t("tv.passed") };
  if (seat.cards === 0) return { kind: "nearly", text: t("tv.no_cards") };
  return isNearlyOut(seat) ? { kind: "nearly", text: t("tv.nearly_out") } : null;
}

/**
 * @param {Show} show
 * @param {number} index
 */
function moodOf({ view, suspense }, index) {
  const { reveal, claim } = view;
  const seat = view.seats[index];
  const accused = claim !== null && index === claim.seat;
  if (reveal && !suspense) {
    if (index === reveal.taker) return "caught";
    if (accused) return "cleared";
    if (index === reveal.challenger) return "sly";
  }
  if (accused) return "sly";
  if (seat.place !== null) return "winning";
  return seat.online || seat.held ? "calm" : "asleep";
}
