// The host's buttons for adding a bot.

import { Character } from "../../common/art/character.js";
import { CAST } from "../../common/link/facts.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { CastSheet } from "../menu/sheets.js";
import { Icon } from "../parts/controls.js";

/** @import { Joined } from "../phone" */

/** Easy, medium and hard. */
const OFFERED = ["rookie", "regular", "shark"];

/**
 * Above the list of seats, so that a new bot does not push these from under the thumb.
 * @param {{phone: Joined}} props
 */
export const AddBots = ({ phone: { view, send, open } }) =>
  html`<h3>${t("bots")}</h3>
    <div class="trio">
      ${OFFERED.map(
        (level) =>
          html`<button
            class="button add-bot"
            aria-disabled=${!view.you.can.includes("add_bot")}
            onClick=${() => send({ do: "add_bot", level })}
          >
            <span class="for-readers">${t("bots")} </span>
            <${Icon} name="plus" />${t(`level.${level}`)} <small>${t(`bots.${level}`)}</small>
          </button>`,
      )}
    </div>
    <button class="button" onClick=${() => open(CastSheet)}>
      <span class="cast-faces">${CAST.map(({ character }) => html`<${Character} character=${character} />`)}</span>
      ${t("bots.cast")}
    </button>`;
