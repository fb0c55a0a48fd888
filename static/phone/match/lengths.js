// The host's own length for a match: any number of games, or until a time on this phone's clock.

import { MATCH_LIMITS } from "../../common/link/facts.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { Sheet, sendAndClose } from "../parts/sheet.js";
import { endTimes, minutesUntil } from "./end-times.js";
import { clockTime, lengthOf, runningMatch } from "./plan.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export function NumberSheet({ phone }) {
  const match = runningMatch(phone.view);
  const fewest = Math.max(MATCH_LIMITS.games[0], match ? match.played + 1 : 0);
  const counts = Array.from(
    { length: MATCH_LIMITS.games[1] - fewest + 1 },
    (_, more) => fewest + more,
  );
  return html`<${Sheet} phone=${phone} title=${t("plan.number")}>
    <div class="pair">
      ${counts.map(
        (games) =>
          html`<button
            class="button"
            aria-pressed=${match !== null && match.games === games}
            onClick=${() => sendAndClose(phone, { do: "match", games })}
          >
            ${t("plan.best_of", { count: games })} <small>${lengthOf(phone.view, games)}</small>
          </button>`,
      )}
    </div>
  <//>`;
}

/** @param {{phone: Joined}} props */
export function UntilSheet({ phone }) {
  /** @param {number} time */
  const choose = (time) =>
    sendAndClose(phone, { do: "match", minutes: minutesUntil(time, Date.now()) });
  /** @param {number} time */
  const gamesBy = (time) =>
    Math.max(1, Math.round((time - Date.now()) / 1000 / phone.view.estimate_s));
  return html`<${Sheet} phone=${phone} title=${t("plan.until")}>
    <p class="aside">${t("plan.until.final")}</p>
    <div class="pair">
      ${endTimes(Date.now()).map(
        (time) =>
          html`<button key=${time} class="button" onClick=${() => choose(time)}>
            ${clockTime(time)} <small>${t("plan.games", { count: gamesBy(time) })}</small>
          </button>`,
      )}
    </div>
  <//>`;
}
