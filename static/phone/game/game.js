// A game as a player sees it: a hand and three buttons.

import { t } from "../../common/text/i18n.js";
import { classes, html } from "../../common/ui/preact.js";
import { Actions, Shortcuts } from "./actions.js";
import { Banner } from "./banner.js";
import { useChoice } from "../hand/choice.js";
import { Fill } from "../../common/ui/fit.js";
import { Hand } from "../hand/hand.js";
import { coaching, hint, useLearning } from "./hints.js";
import { Notices, noticesFor } from "../parts/notices.js";
import { story } from "./headline.js";
import { PublicTable } from "./public-table.js";
import { LiveReveal } from "../show/fetched.js";
import { Strip } from "./strip.js";
import { TopBar } from "../menu/top-bar.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export function Game({ phone }) {
  const { view, prefers } = phone;
  const choice = useChoice(phone);
  const { learning, countPlay } = useLearning();
  const now = story(phone);
  const coach = view.taught && now.tone !== "halted" ? coaching(phone, choice) : null;
  const count = choice.hand.length;
  const { place } = view.seats[/** @type {number} */ (view.you.seat)];

  return html`<main class=${classes("game", noticesFor(phone).length && "noticing")} data-tone=${now.tone} data-slow=${view.slow} data-coach=${coach && coach.at}>
    <${TopBar} phone=${phone} status=${t("cards", { count })} hideable />
    <${Banner} view=${view} story=${now} />
    <${Strip} phone=${phone} />
    <div class="middle">
      <${Notices} phone=${phone} />
      ${
        count > 0
          ? html`<${Hand} choice=${choice} hidden=${prefers.hidden} marked=${phone.helper.on ? choice.aim : null} />`
          : html`<section class="stack scrolls" data-scrolls tabindex="0" aria-label=${t("people")}>
              ${place && html`<p class="out shout">${t("out")}<br />${t("place.you", { nth: t(`nth.${place}`) })}</p>`}
              <${PublicTable} phone=${phone} />
            </section>`
      }
    </div>
    ${coach && html`<p class="hint coach" role="status"><${Fill}>${coach.text}<//></p>`}
    ${!coach && learning && now.tone !== "halted" && html`<p class="hint"><${Fill}>${hint(phone, choice)}<//></p>`}
    <${Shortcuts} phone=${phone} choice=${choice} />
    <${Actions} phone=${phone} choice=${choice} onPlayed=${countPlay} />
    ${view.show.on_phones && html`<${LiveReveal} shown=${phone} />`}
  </main>`;
}
