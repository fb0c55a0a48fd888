// The host's own length for a match: any number of games, or until a time on this phone's clock.

import { MATCH_LIMITS } from "../../common/link/facts.js";
import { t } from "../../common/text/i18n.js";
import { html, useState } from "../../common/ui/preact.js";
import { Switch } from "../parts/controls.js";
import { Sheet, sendAndClose } from "../parts/sheet.js";
import { endTimes, minutesUntil } from "./end-times.js";
import { canMix, clockTime, lengthOf, runningMatch } from "./plan.js";

/** @import { Joined } from "../phone" */

/** @param {Joined["view"]} view Whether the match is to be mixed, and the switch that says so. */
function useMix(view) {
  const match = runningMatch(view);
  const [mix, setMix] = useState(match !== null && match.mix);
  const mixSwitch =
    canMix(view) &&
    html`<${Switch} label=${t("plan.mixed")} about=${t("plan.mixed.about")} on=${mix} onToggle=${() => setMix(!mix)} />`;
  return { mix, mixSwitch };
}

/** @param {{phone: Joined}} props */
export function NumberSheet({ phone }) {
  const { mix, mixSwitch } = useMix(phone.view);
  const match = runningMatch(phone.view);
  const fewest = Math.max(MATCH_LIMITS.games[0], match ? match.played + 1 : 0);
  const counts = Array.from(
    { length: MATCH_LIMITS.games[1] - fewest + 1 },
    (_, more) => fewest + more,
  );
  return html`<${Sheet} phone=${phone} title=${t("plan.number")}>
    ${mixSwitch}
    <div class="pair">
      ${counts.map(
        (games) =>
          html`<button
            class="button"
            aria-pressed=${match !== null && match.games === games && match.mix === mix}
            onClick=${() => sendAndClose(phone, { do: "match", games, mix })}
          >
            ${t("plan.best_of", { count: games })} <small>${lengthOf(phone.view, games, mix)}</small>
          </button>`,
      )}
    </div>
  <//>`;
}

/** @param {{phone: Joined}} props */
export function UntilSheet({ phone }) {
  const { mix, mixSwitch } = useMix(phone.view);
  /** @param {number} time */
  const choose = (time) =>
    sendAndClose(phone, { do: "match", minutes: minutesUntil(time, Date.now()), mix });
  /** @param {number} time */
  const gamesBy = (time) =>
    Math.max(1, Math.round((time - Date.now()) / 1000 / phone.view.estimate_s));
  return html`<${Sheet} phone=${phone} title=${t("plan.until")}>
    <p class="aside">${t("plan.until.final")}</p>
    ${mixSwitch}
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
