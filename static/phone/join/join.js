// The first screen: type a name and you are seated.

import { CHARACTERS, Character } from "../../common/art/character.js";
import { t } from "../../common/text/i18n.js";
import { MAIN_TABLE, table } from "../../common/link/page.js";
import { html } from "../../common/ui/preact.js";
import { AnotherTable } from "./another-table.js";
import { InviteSheet } from "../menu/sheets.js";
import { Item, Section, named } from "../parts/controls.js";
import { Language } from "../parts/language.js";
import { NameForm } from "./name-form.js";
import { Offline } from "../parts/notices.js";
import { inGame } from "../standing.js";
import { changeHands, lastOwner } from "./owners.js";
import { Recovery } from "./recovery.js";

/** @import { Phone } from "../phone" */

/**
 * What surrounds anything shown before a device has joined.
 * @param {{aside?: unknown, face?: string, children: unknown}} props `aside` stands beside the
 *   language's button, and `face` between the greeters.
 */
export const Door = ({ aside, face = "fox", children }) =>
  html`<main class="page door stack">
    <div class="greeters">
      <${Character} character=${face === "hare" ? "fox" : "hare"} />
      <${Character} character=${face} mood="sly" />
      <${Character} character=${face === "bear" ? "fox" : "bear"} mood="caught" />
    </div>
    <h1 class="shout" tabindex="-1" data-landing>${t("door.title")}</h1>
    ${table !== MAIN_TABLE && html`<p class="lead">${t("door.table", { code: table })}</p>`}
    ${children}
    <div class="pair door-foot">${aside}<${Language} /></div>
  </main>`;

/** @param {{phone: Phone}} props */
export function Join({ phone }) {
  const { asking, removed, moved, locked } = phone.view;
  const owner = lastOwner();
  const isOpen = asking === null && !locked;
  const full = phone.view.places_free === 0;
  const late = inGame(phone.view) && !full && !moved;
  const isWelcome = owner && isOpen && !removed && !moved;
  const face = owner ? CHARACTERS.find((each) => each === owner.character) : undefined;
  const invite = html`<${Item} icon="code" label=${t("invite")} onClick=${() => phone.open(InviteSheet)} />`;
  return html`<${Door} aside=${invite} face=${face}>
    <${Offline} phone=${phone} />
    ${removed && !locked && html`<p class="notice alarm" role="alert">${t("join.removed")}</p>`}
    ${moved && html`<p class="notice alarm" role="alert">${t("join.moved")}</p>`}
    ${isWelcome && html`<p class="lead shout welcome-back">${named(["join.back", owner])}</p>`}
    ${isOpen && late && html`<p class="lead">${t("join.late")}</p>`}
    ${isOpen && full && html`<p class="lead">${t("join.full")}</p>`}
    ${asking === null && locked && html`<${Locked} host=${phone.view.host} />`}
    <div hidden=${!isOpen}>
      <${NameForm} phone=${phone} initial=${owner ? owner.name : ""} action=${t("join")} />
    </div>
    ${owner && isOpen && !phone.household && html`<button class="button" onClick=${() => changeHands(phone)}>${t("join.not_me")}</button>`}
    <${Recovery} phone=${phone} />
    <${AnotherTable} phone=${phone} />
  <//>`;
}

/** @param {{host: string | null}} props */
const Locked = ({ host }) =>
  html`<div role="status">
    <${Section} title=${t("household.locked")}>
      ${host !== null && html`<p>${named(["join.locked", { name: host }])}</p>`}
      <p class="aside">${t("join.locked.own")}</p>
    <//>
  </div>`;
