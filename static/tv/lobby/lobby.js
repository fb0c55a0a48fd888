// The lobby: who has joined, the rules in force, and the game in three lines.

import { CHARACTERS, Character, colourOf } from "../../common/art/character.js";
import { Cushion } from "../../common/house/cushion.js";
import { Caption } from "../../common/show/caption.js";
import { lengthText } from "../../common/show/length.js";
import { ReactionOf } from "../../common/show/reactions.js";
import { t } from "../../common/text/i18n.js";
import { lesson, rulesInForce } from "../../common/text/lesson.js";
import { html } from "../../common/ui/preact.js";
import { presetName } from "../../common/text/words.js";
import { AudienceLine, BetweenGames, SittingOut } from "./between.js";
import { Fit } from "../../common/ui/fit.js";
import { Help, useNobodyCame } from "./help.js";
import { LastTime, Wins } from "./last-time.js";
import { matchLine, nextStep } from "./next-step.js";
import { noticeOf } from "../notices.js";
import { pointsOf } from "../../common/match/words.js";

/** @import { Seat, View } from "../../common/link/view" */
/** @import { Show } from "../show" */

const COLUMNS = 3;
const MOST_ROWS = 4;

/** @param {{show: Show}} props */
export function Lobby({ show }) {
  const { view } = show;
  const { champion, last_evening: evening } = view.house;
  const remark = show.caption || show.introduction;
  const count = view.seats.length;
  const nobodyCame = useNobodyCame(view);
  // With nobody to show, the help takes the seats' place. Otherwise it takes the lesson's.
  const helpAbove = nobodyCame && count === 0;
  const lower = nobodyCame && !helpAbove ? Help : Rules;
  // The champion stands over the guests, or if they need all the room, in the lesson's place.
  const lastTime = champion && html`<${LastTime} champion=${champion} evening=${evening} />`;
  const isCrowded = rowsFor(count) === MOST_ROWS;
  const above = !isCrowded && !helpAbove && lastTime;

  return html`<${BetweenGames} show=${show}>
    <${Fit} as="h1" class="tv-title tv-lobby-title shout">
      ${count ? t("tv.at_table", { count }) : t("tv.lobby.empty")}
    <//>
    ${view.match && html`<${Fit} class="tv-lid tv-match-line shout">${matchLine(view.match)}<//>`}
    ${!view.match && view.game_number === 0 && html`<${Fit} class="tv-lid">${t("tv.lid")}<//>`}
    <${Fit} class="tv-subtitle">${nextStep(view)}<//>
    ${above}
    <${helpAbove ? Help : Guests} view=${view} isShort=${Boolean(above)} />
    <${SittingOut} view=${view} />
    <${AudienceLine} view=${view} />
    <div class="tv-lower">
      ${
        noticeOf(show) ||
        (remark && html`<${Caption} remark=${remark} view=${view} />`) ||
        html`<${lower} view=${view} inPlaceOfLesson=${isCrowded && lastTime} />`
      }
    </div>
  <//>`;
}

/** @param {number} count */
const rowsFor = (count) => Math.max(1, Math.ceil(count / COLUMNS));

/** @param {{view: View, isShort: boolean}} props With less height, they are drawn as for a row more. */
function Guests({ view, isShort }) {
  const count = view.seats.length;
  const free = rowsFor(count) * COLUMNS - count;
  const rows = rowsFor(count) + Number(isShort);
  const spare = CHARACTERS.filter((each) => view.seats.every((seat) => seat.character !== each));
  return html`<ul class="tv-guests" data-rows=${rows}>
    ${view.seats.map(
      (seat, index) => html`<${Guest} key=${seat.id} ...${{ view, seat, index, rows }} />`,
    )}
    ${spare.slice(0, free).map(
      (character) =>
        html`<li class="tv-guest tv-free">
          <div class="table-face"><${Character} character=${character} mood="sly" /></div>
          <div>
            <${Fit} key=${rows} class="table-name">${t("tv.your_seat")}<//>
            <p class="tv-notes" />
          </div>
        </li>`,
    )}
  </ul>`;
}

/** @param {{view: View, seat: Seat, index: number, rows: number}} props */
function Guest({ view, seat, index, rows }) {
  const points = pointsOf(view, seat);
  const awake = seat.id === view.house.crowned ? "winning" : "calm";
  return html`<li class="tv-guest" style=${{ color: colourOf(seat.character) }}>
    <div class="table-face" key=${seat.character}>
      ${seat.cushion && html`<${Cushion} /><span class="for-readers">${t("household.cushioned")}</span>`}
      <${Character} character=${seat.character} mood=${seat.online ? awake : "asleep"} />
      <${ReactionOf} seat=${index} />
    </div>
    <div>
      <${Fit} key=${rows} class="table-name"><bdi>${seat.name}</bdi><//>
      <p class="tv-notes">
        ${points ? html`<span class="tv-wins">${points}</span>` : seat.wins > 0 && html`<${Wins} count=${seat.wins} />`}
        ${" "}${!(points && seat.bot) && noteOn(seat)}
      </p>
    </div>
  </li>`;
}

/** @param {Seat} seat */
function noteOn(seat) {
  if (seat.bot) return t("tv.bot_level", { level: t(`level.${seat.level}`) });
  if (!seat.online) return t("table.away");
  return seat.host ? t("tv.host") : null;
}

/** @param {{view: View, inPlaceOfLesson: unknown}} props */
function Rules({ view, inPlaceOfLesson }) {
  const steps = lesson(view.rules).map((line) => html`<li><${Fit}>${line}<//></li>`);
  return html`${inPlaceOfLesson || html`<ol class="tv-lesson">${steps}</ol>`}
    <p class="tv-rules">
      <strong>${presetName(view)}</strong>
      ${rulesInForce(view.rules).map((phrase) => ` · ${phrase}`)}
      ${
        view.next_players >= view.fewest_players &&
        html` · <strong>${t("tv.length", { length: lengthText(view.estimate_s) })}</strong>`
      }
    </p>`;
}
