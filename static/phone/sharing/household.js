// The people on a shared phone: choosing among them, adding one, and moving one to their own phone.

import { Character } from "../../common/art/character.js";
import { pieOr } from "../../common/store/forfeit.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { NameForm } from "../join/name-form.js";
import { Recovery } from "../join/recovery.js";
import { JoinCode } from "../menu/invite.js";
import { IconButton, named } from "../parts/controls.js";
import { Offline } from "../parts/notices.js";
import { Sheet } from "../parts/sheet.js";
import { inGame } from "../standing.js";

/** @import { Phone } from "../phone" */
/** @import { Member } from "./shared-phone.js" */

/**
 * Between games a tap makes the screen that person's. In a game it brings down their curtain.
 * @param {object} props
 * @param {Phone} props.phone
 * @param {Member[]} props.members
 * @param {(token: string) => void} props.choose
 * @param {(member: Member) => void} props.release
 */
export function Household({ phone, members, choose, release }) {
  const { view } = phone;
  /** @param {Member} member */
  const row = (member) => {
    const { id, name, character, seat } = member.view.you;
    const pick = () => {
      phone.close();
      if (phone.putAway) phone.putAway();
      choose(member.token);
    };
    return html`<div class="row" key=${id}>
      <button
        class="button with-face grows"
        aria-pressed=${inGame(view) ? undefined : view.you !== null && view.you.id === id}
        onClick=${pick}
      >
        <${Character} character=${character} mood=${pieOr(view, seat, "calm")} />
        <span class="grows">${named(["ask.me", { name }])}</span>
      </button>
      ${
        members.length > 1 &&
        html`<${IconButton}
        icon="more"
        label=${t("sharing.move", { name })}
        onClick=${() => phone.open(Move, { name, release: () => release(member) })}
      />`
      }
    </div>`;
  };
  return members.map(row);
}

/** @param {{phone: Phone}} props */
export const HouseholdSheet = ({ phone }) =>
  html`<${Sheet} phone=${phone} title=${t("share.title")}>${phone.household && phone.household(phone)}<//>`;

/** @param {{phone: Phone, name: string, release: () => void}} props */
function Move({ phone, name, release }) {
  const move = () => {
    phone.close();
    release();
  };
  return html`<${Sheet} phone=${phone} title=${named(["sharing.move", { name }])} forOthers>
    <p>${named(["sharing.move.about", { name }])}</p>
    <button class="button gold" onClick=${move}>${t("sharing.move.yes")}</button>
    <${JoinCode} />
  <//>`;
}

/** @param {{phone: Phone, giveUp: () => void}} props */
export const Newcomer = ({ phone, giveUp }) =>
  html`<main class="page door stack newcomer">
    <h1 class="shout" tabindex="-1" data-landing>${t("sharing.who")}</h1>
    <p class="lead">${t("sharing.about")}</p>
    <${Offline} phone=${phone} />
    <div hidden=${phone.view.asking !== null}>
      <${NameForm} phone=${phone} initial="" action=${t("join")} />
    </div>
    <${Recovery} phone=${phone} />
    <button class="button" onClick=${giveUp}>${t("sharing.back")}</button>
  </main>`;
