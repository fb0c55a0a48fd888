// Between the games of a mixed match: three cards for whoever picks, and then the next game's own.

import { pickerOf } from "../../common/games/mix.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { useSettled } from "../device/taps.js";
import { GameCard } from "../games/card.js";
import { named } from "../parts/controls.js";

/** @import { Match } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

/** @param {{phone: Joined, match: Match}} props */
export function NextGame({ phone, match }) {
  const { view } = phone;
  const picker = phone.everyone.find((each) => each.view.you.can.includes("pick"));
  if (picker) return html`<${Pick} picker=${picker} choices=${match.choices} />`;
  if (pickerOf(view)) return null;
  return html`<section class="stack next-game">
    <h2 class="shout">${t(match.final ? "match.final_next" : "mix.next")}</h2>
    <${GameCard} view=${view} preset=${view.preset} />
  </section>`;
}

/** @param {{picker: Joined, choices: string[]}} props */
function Pick({ picker: { view, send, sharers }, choices }) {
  // It comes up by itself, perhaps under a thumb that was on its way to the call button.
  const settled = useSettled();
  return html`<section class="stack next-game picking">
    <h2 class="shout" aria-live="polite">
      ${named([sharers ? "mix.pick.named" : "mix.pick", { name: view.you.name }])}
    </h2>
    ${choices.map(
      (preset) =>
        html`<${GameCard}
          key=${preset}
          view=${view}
          preset=${preset}
          acts
          off=${!settled}
          onClick=${() => settled && send({ do: "pick", preset })}
        />`,
    )}
  </section>`;
}
