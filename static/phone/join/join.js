// The first screen: type a name and you are seated.

import { Character } from "../../common/art/character.js";
import { t } from "../../common/text/i18n.js";
import { MAIN_TABLE, table } from "../../common/link/page.js";
import { recall } from "../../common/ui/settings.js";
import { html } from "../../common/ui/preact.js";
import { AnotherTable } from "./another-table.js";
import { InviteSheet } from "../menu/sheets.js";
import { Item } from "../parts/controls.js";
import { Language } from "../parts/language.js";
import { NameForm } from "./name-form.js";
import { Offline } from "../parts/notices.js";
import { inGame } from "../standing.js";
import { Recovery } from "./recovery.js";

/** @import { Phone } from "../phone" */

/**
 * What surrounds anything shown before a device has joined.
 * @param {{aside?: unknown, children: unknown}} props `aside` stands beside the language's button.
 */
export const Door = ({ aside, children }) =>
  html`<main class="page door stack">
    <div class="greeters">
      <${Character} character="hare" />
      <${Character} character="fox" mood="sly" />
      <${Character} character="bear" mood="caught" />
    </div>
    <h1 class="shout" tabindex="-1" data-landing>${t("door.title")}</h1>
    ${table !== MAIN_TABLE && html`<p class="lead">${t("door.table", { code: table })}</p>`}
    ${children}
    <div class="pair door-foot">${aside}<${Language} /></div>
  </main>`;

/** @param {{phone: Phone}} props */
export function Join({ phone }) {
  const { asking, removed, moved } = phone.view;
  const full = phone.view.places_free === 0;
  const late = inGame(phone.view) && !full && !moved;
  const invite = html`<${Item} icon="code" label=${t("invite")} onClick=${() => phone.open(InviteSheet)} />`;
  return html`<${Door} aside=${invite}>
    <${Offline} phone=${phone} />
    ${removed && html`<p class="notice alarm" role="alert">${t("join.removed")}</p>`}
    ${moved && html`<p class="notice alarm" role="alert">${t("join.moved")}</p>`}
    ${asking === null && late && html`<p class="lead">${t("join.late")}</p>`}
    ${asking === null && full && html`<p class="lead">${t("join.full")}</p>`}
    <div hidden=${asking !== null}>
      <${NameForm} phone=${phone} initial=${recall("name") || ""} action=${t("join")} />
    </div>
    <${Recovery} phone=${phone} />
    <${AnotherTable} phone=${phone} />
  <//>`;
}
