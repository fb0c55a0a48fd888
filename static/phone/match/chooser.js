// What the table is playing tonight: one game or a match. The host changes it with one tap.

import { CELEBRATION_MS, RECAP_MS } from "../../common/link/facts.js";
import { lengthText } from "../../common/show/length.js";
import { language, t } from "../../common/text/i18n.js";
import { lazy } from "../../common/ui/lazy.js";
import { html } from "../../common/ui/preact.js";
import { Section } from "../parts/controls.js";
import { Confirm } from "../parts/sheet.js";

/** @import { Match, View } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

const USUAL_GAMES = [3, 5];

const GamesSheet = lazy(() => import("./lengths.js").then((module) => module.GamesSheet));
const UntilSheet = lazy(() => import("./lengths.js").then((module) => module.UntilSheet));

/** @param {View} view */
export const runningMatch = ({ match }) => (match && !match.over ? match : null);

/**
 * About how long it would take from now for the match to reach this many games.
 * @param {View} view
 * @param {number} games
 */
export function lengthOf(view, games) {
  const match = runningMatch(view);
  const left = Math.max(1, games - (match ? match.played : 0));
  const betweenS = (CELEBRATION_MS + RECAP_MS) / 1000;
  return t("plan.about", { length: lengthText(left * view.estimate_s + (left - 1) * betweenS) });
}

/** @param {number} epochMs */
export const clockTime = (epochMs) =>
  new Date(epochMs).toLocaleTimeString(language(), { hour: "numeric", minute: "2-digit" });

/**
 * @param {View} view
 * @param {Match} match By the clock.
 */
function deadline({ receivedAt }, { ms_left, minutes }) {
  const MINUTE_MS = 60000;
  const leftMs =
    ms_left === null ? (minutes || 0) * MINUTE_MS : ms_left - (performance.now() - receivedAt);
  return clockTime(Math.round((Date.now() + leftMs) / MINUTE_MS) * MINUTE_MS);
}

/** @param {View} view */
export function startLabel(view) {
  const match = runningMatch(view);
  if (!match) return t(view.phase === "over" ? "start.again" : "start");
  if (match.final) return t("start.final");
  return match.played ? t("start.game", { number: match.played + 1 }) : t("start.match");
}

/** @param {{phone: Joined}} props */
export function Plan({ phone }) {
  const { view } = phone;
  const match = runningMatch(view);
  if (view.you.host) return html`<${Chooser} phone=${phone} match=${match} />`;
  if (!match) return null;
  const title =
    match.games === null
      ? t("plan.until_time", { time: deadline(view, match) })
      : t("plan.best_of", { count: match.games });
  return html`<${Section} title=${title}><p>${t("plan.points")}</p><//>`;
}

/** @param {{phone: Joined, match: Match | null}} props */
function Chooser({ phone: { view, send, open }, match }) {
  const games = match && match.games;
  const ownNumber = games !== null && !USUAL_GAMES.includes(games) ? games : null;
  const byTheClock = match !== null && games === null;
  const callOff = { do: "match", games: 0 };
  const single = () =>
    match && match.played ? open(Confirm, { topic: "call_off", command: callOff }) : send(callOff);

  /** @type {(label: string, about: string, chosen: boolean, onClick: () => unknown) => unknown} */
  const option = (label, about, chosen, onClick) =>
    html`<button class="button" aria-pressed=${chosen} onClick=${onClick}>${label} <small>${about}</small></button>`;
  /** @type {(count: number, onClick: () => unknown) => unknown} */
  const bestOf = (count, onClick) =>
    option(t("plan.best_of", { count }), lengthOf(view, count), count === games, onClick);

  return html`<${Section} title=${t("plan")}>
    <div class="trio">
      ${option(t("plan.single"), lengthOf(view, 1), !match, single)}
      ${USUAL_GAMES.map((count) => bestOf(count, () => send({ do: "match", games: count })))}
    </div>
    <div class="trio">
      ${
        ownNumber
          ? bestOf(ownNumber, () => open(GamesSheet))
          : option(t("plan.number"), t("plan.number.about"), false, () => open(GamesSheet))
      }
      ${option(
        byTheClock ? t("plan.until_time", { time: deadline(view, match) }) : t("plan.until"),
        t("plan.until.about"),
        byTheClock,
        () => open(UntilSheet),
      )}
    </div>
    ${match && html`<p class="aside">${t("plan.points")}</p>`}
  <//>`;
}
