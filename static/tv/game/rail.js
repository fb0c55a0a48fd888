// Everyone's fixed place along the near edge of the table: a face, a fan, a count and a word.

import { Character, colourOf } from "../../common/art/character.js";
import { pointsOf } from "../../common/match/words.js";
import { ReactionOf } from "../../common/show/reactions.js";
import { pieOr, wearsPie } from "../../common/store/forfeit.js";
import { subjectOf } from "./past.js";
import { t } from "../../common/text/i18n.js";
import { Fit } from "../../common/ui/fit.js";
import { classes, html } from "../../common/ui/preact.js";
import { unchanging } from "../../common/ui/unchanging.js";
import { Fan } from "./fan.js";
import { seatPlace, seatWidth } from "./places.js";
import { DishCount } from "./showdown/round.js";

/** @import { Seat, View } from "../../common/link/view" */
/** @import { Role } from "./acts/act" */

/**
 * Plain values only, so that a seat is drawn again only when it looks different.
 * @typedef {object} SeatProps
 * @property {number} index
 * @property {number} count Of seats.
 * @property {string} name
 * @property {string} character
 * @property {number} cards
 * @property {number} dishes Those still covered, in a Showdown.
 * @property {number | null} place
 * @property {string} mood
 * @property {"stage" | "next" | undefined} lit
 * @property {string | null} word
 * @property {number} took What they picked up in the turn before.
 */

const NEARLY_OUT = 3;
/** With more seats than this, there is no room on both sides of a face. */
const ROOMY = 6;

/** @param {{view: View, cast: Role[]}} props */
export function Rail({ view, cast }) {
  const { seats } = view;
  const past = view.phase === "reveal" ? undefined : view.recent[view.recent.length - 1];
  return html`<ol class="tv-rail" data-crowded=${seats.length > 8} data-snug=${seats.length > ROOMY}>
    ${seats.map((seat, index) => {
      const { name, character, place } = seat;
      const [cards, dishes] = place === null ? [seat.cards, seat.dishes.length] : [0, 0];
      const isOnStage = cast.some((role) => role.seat === index);
      const took = past && subjectOf(past) === index ? past.taken + past.paid : 0;
      return html`<${RailSeat}
        ...${{ index, name, character, cards, dishes, place, took }}
        count=${seats.length}
        mood=${pieOr(view, index, moodOf(seat, took))}
        lit=${isOnStage ? "stage" : index === view.next ? "next" : undefined}
        word=${wordOf(view, index)}
      />`;
    })}
  </ol>`;
}

const RailSeat = unchanging(
  /** @param {SeatProps} props */
  ({ index, count, name, character, cards, dishes, place, mood, lit, word, took }) => html`<li
    class=${classes("tv-seat", place === null && !dishes && cards <= NEARLY_OUT && "tv-nearly-out")}
    data-lit=${lit}
    style=${{
      left: `${seatPlace(index, count).x}rem`,
      width: `${seatWidth(count)}rem`,
      color: colourOf(character),
    }}
  >
    <${Fan} count=${cards} room=${seatWidth(count)} />
    <${Fit} class="tv-seat-name tv-one-line shout"><bdi>${name}</bdi><//>
    <div class="table-face">
      <${Character} character=${character} mood=${mood} />
      ${
        place === null
          ? html`<p class="tv-count shout" role="img" aria-label=${t("cards", { count: cards })}>${cards}</p>`
          : html`<p class="tv-count tv-medal shout" role="img" aria-label=${t("table.place", { place })}>#${place}</p>`
      }
      ${dishes > 0 && html`<${DishCount} count=${dishes} />`}
      ${took > 0 && html`<p class="tv-took shout">${`+${took}`}</p>`}
      ${lit !== "stage" && html`<${ReactionOf} seat=${index} />`}
    </div>
    <p class="tv-seat-word table-clipped">${word}</p>
  </li>`,
);

/** @type {(seat: Seat, took: number) => string} */
function moodOf({ place, online, held }, took) {
  if (place !== null) return "winning";
  if (took) return "caught";
  return online || held ? "calm" : "asleep";
}

/** @type {(view: View, index: number) => string | null} The most pressing thing to say of a seat. */
function wordOf(view, index) {
  const seat = view.seats[index];
  if (wearsPie(view, index)) return t("showdown.out");
  if (seat.ready) return t("table.ready");
  if (!seat.online && !seat.held && !seat.bot) return t("table.away");
  if (index === view.next) return t(index === view.awaited ? "showdown.to_decide" : "table.next");
  if (view.round && view.phase === "play" && !seat.cards) return t("showdown.safe");
  if (view.passed.includes(index)) return t("table.passed");
  if (seat.held) return t("table.held");
  return pointsOf(view, seat) || (seat.bot ? t("table.bot") : null);
}
