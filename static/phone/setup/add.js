// Every way to one more player: by their own phone, on this one, or as a bot.

import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { AnotherTable } from "../join/another-table.js";
import { InviteSheet } from "../menu/sheets.js";
import { LockSwitch } from "../menu/switches.js";
import { Item } from "../parts/controls.js";
import { Sheet } from "../parts/sheet.js";
import { inGame } from "../standing.js";
import { AddBots } from "./bots.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export function AddSheet({ phone }) {
  const { view } = phone;
  const isFull = view.places_free === 0;
  return html`<${Sheet} phone=${phone} title=${t("add.title")}>
    <${Item} icon="code" label=${t("invite")} onClick=${() => phone.open(InviteSheet)} />
    <${Item} icon="phone" label=${t("share")} about=${t("share.about")} onClick=${phone.addSomeone} />
    <${LockSwitch} phone=${phone} />
    ${isFull && html`<${AnotherTable} phone=${phone} />`}
    ${
      !isFull &&
      view.you.host &&
      !inGame(view) &&
      html`<${AddBots} phone=${phone} />
        <p class="aside lead" role="status">${t("over.next", { count: view.next_players })}</p>`
    }
  <//>`;
}
