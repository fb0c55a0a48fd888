// The lobby: who has joined, the rules in force, and the game in three lines.

import { CHARACTERS, Character, colourOf } from "../../common/art/character.js";
import { MIN_SEATS } from "../../common/link/facts.js";
import { Caption } from "../../common/show/caption.js";
import { lengthText } from "../../common/show/length.js";
import { ReactionOf } from "../../common/show/reactions.js";
import { t } from "../../common/text/i18n.js";
import { lesson, rulesInForce } from "../../common/text/lesson.js";
import { classes, html } from "../../common/ui/preact.js";
import { presetName } from "../../common/text/words.js";
import { AudienceLine, BetweenGames, SittingOut } from "./between.js";
import { Fit } from "../../common/ui/fit.js";
import { Help, useNobodyCame } from "./help.js";
import { matchLine, nextStep } from "./next-step.js";
import { noticeOf } from "../notices.js";
import { pointsOf } from "../../common/match/words.js";

/** @import { Seat, View } from "../../common/link/view" */
/** @import { Show } from "../show" */

const COLUMNS = 3;

/** @param {{show: Show}} props */
export function Lobby({ show }) {
  const { view, introduction } = show;
  const count = view.seats.length;
  const nobodyCame = useNobodyCame(view);
  // With nobody to show, the help takes the seats' place. Otherwise it takes the lesson's.
  const helpAbove = nobodyCame && count === 0;
  const lower = nobodyCame && !helpAbove ? Help : Rules;

  return html`<${BetweenGames} show=${show}>
    <${Fit} as="h1" class="tv-title tv-lobby-title shout">
      ${count ? t("tv.at_table", { count }) : t("tv.lobby.empty")}
    <//>
    <${Fit} class=${classes("tv-lid", view.match && "tv-match-line shout")}>
      ${view.match ? matchLine(view.match) : t("tv.lid")}
    <//>
    <${Fit} class="tv-subtitle">${nextStep(view)}<//>
    <${helpAbove ? Help : Guests} view=${view} />
    <${SittingOut} view=${view} />
    <${AudienceLine} view=${view} />
    <div class="tv-lower">
      ${
        noticeOf(show) ||
        (introduction && html`<${Caption} remark=${introduction} view=${view} />`) ||
        html`<${lower} view=${view} />`
      }
    </div>
  <//>`;
}

/** @param {{view: View}} props */
function Guests({ view }) {
  const count = view.seats.length;
  const rows = Math.max(1, Math.ceil(count / COLUMNS));
  const free = rows * COLUMNS - count;
  const spare = CHARACTERS.filter((each) => view.seats.every((seat) => seat.character !== each));
  return html`<ul class="tv-guests" data-rows=${rows}>
    ${view.seats.map(
      (seat, index) =>
        html`<${Guest} key=${seat.id} seat=${seat} index=${index} rows=${rows} points=${pointsOf(view, seat)} />`,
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

/** @param {{seat: Seat, index: number, rows: number, points: string | null}} props */
function Guest({ seat, index, rows, points }) {
  return html`<li class="tv-guest" style=${{ color: colourOf(seat.character) }}>
    <div class="table-face" key=${seat.character}>
      <${Character} character=${seat.character} mood=${seat.online ? "calm" : "asleep"} />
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

/** @param {{count: number}} props */
function Wins({ count }) {
  return html`<span class="tv-wins" role="img" aria-label=${t("wins", { count })}>★${count}</span>`;
}

/** @param {{view: View}} props */
function Rules({ view }) {
  return html`<ol class="tv-lesson">
      ${lesson(view.rules).map((line) => html`<li><${Fit}>${line}<//></li>`)}
    </ol>
    <p class="tv-rules">
      <strong>${presetName(view)}</strong>
      ${rulesInForce(view.rules).map((phrase) => ` · ${phrase}`)}
      ${
        view.next_players >= MIN_SEATS &&
        html` · <strong>${t("tv.length", { length: lengthText(view.estimate_s) })}</strong>`
      }
    </p>`;
}
