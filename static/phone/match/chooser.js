// The host's choice of how long to play tonight: one game, or a match.

import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { Confirm, Sheet, sendAndClose } from "../parts/sheet.js";
import { Option } from "../setup/option.js";
import { NumberSheet, UntilSheet } from "./lengths.js";
import { lengthOf, planTitle, runningMatch } from "./plan.js";

/** @import { Joined } from "../phone" */

const USUAL_GAMES = [3, 5];
const CALL_OFF = { do: "match", games: 0 };

/** @param {{phone: Joined}} props */
export function PlanSheet({ phone }) {
  const { view, open } = phone;
  const match = runningMatch(view);
  const games = match && match.games;
  const played = match ? match.played : 0;
  const ownNumber = games !== null && !USUAL_GAMES.includes(games) ? games : null;
  const byTheClock = match !== null && games === null;

  function single() {
    if (!match) phone.close();
    else if (played) open(Confirm, { topic: "call_off", command: CALL_OFF });
    else sendAndClose(phone, CALL_OFF);
  }

  return html`<${Sheet} phone=${phone} title=${t("plan")}>
    <${Option} label=${t("plan.single")} about=${lengthOf(view, 1)} chosen=${!match} onClick=${single} />
    ${USUAL_GAMES.filter((count) => count > played).map(
      (count) =>
        html`<${Option}
          label=${t("plan.best_of", { count })}
          about=${lengthOf(view, count)}
          chosen=${count === games}
          onClick=${() => sendAndClose(phone, { do: "match", games: count })}
        />`,
    )}
    <${Option}
      label=${ownNumber ? planTitle(view) : t("plan.number")}
      about=${ownNumber ? lengthOf(view, ownNumber) : t("plan.number.about")}
      chosen=${ownNumber !== null}
      onClick=${() => open(NumberSheet)}
    />
    <${Option}
      label=${byTheClock ? planTitle(view) : t("plan.until")}
      about=${t("plan.until.about")}
      chosen=${byTheClock}
      onClick=${() => open(UntilSheet)}
    />
    <p class="aside">${t("plan.points")}</p>
  <//>`;
}
