// What the next game will be: the game, the evening's length and the pace. The host taps to change one.

import { mixing } from "../../common/games/mix.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { GameCard } from "../games/card.js";
import { LongGame } from "../games/long-game.js";
import { lengthOf, planTitle, runningMatch } from "../match/plan.js";
import { Icon, Section } from "../parts/controls.js";
import { GamesSheet, PaceSheet, PlanSheet } from "../setup/fetched.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export function Choices({ phone }) {
  const { view, open } = phone;
  const match = runningMatch(view);
  const choose = view.you.host ? () => open(GamesSheet) : undefined;
  const card =
    !mixing(view) && html`<${GameCard} view=${view} preset=${view.preset} onClick=${choose} />`;
  if (!view.you.host) {
    return html`${card}
    ${
      match &&
      !match.played &&
      html`<${Section} title=${planTitle(view)}><p>${t(match.mix ? "plan.mixed.about" : "plan.points")}</p><//>`
    }`;
  }
  return html`${card}
    <div class="pair">
      <${Choice}
        about=${aboutPlan(view)}
        value=${planTitle(view)}
        onClick=${() => open(PlanSheet)}
      />
      <${Choice} about=${t("pace")} value=${t(`pace.${view.pace || "custom"}`)} onClick=${() => open(PaceSheet)} />
    </div>
    <${LongGame} view=${view} />`;
}

/** @param {Joined["view"]} view */
function aboutPlan(view) {
  const match = runningMatch(view);
  if (match && match.mix) return t("plan.mixed");
  return match && match.games ? lengthOf(view, match.games) : t("plan");
}

/** @param {{about: string, value: string, onClick: () => void}} props */
const Choice = ({ about, value, onClick }) =>
  html`<button class="choice" aria-haspopup="dialog" onClick=${onClick}>
    <small>${about}</small> <span class="shout">${value}</span>
    <${Icon} name="onward" />
  </button>`;
