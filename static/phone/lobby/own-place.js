// Between games, what concerns this phone's own place: getting a seat, and whose screen it is.

import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { AnotherTable } from "../join/another-table.js";
import { Recovery } from "../join/recovery.js";
import { SeatSwitch } from "../menu/menu.js";
import { Item } from "../parts/controls.js";
import { Sheet } from "../parts/sheet.js";
import { lacksSeat } from "../standing.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export const WaysToASeat = ({ phone }) =>
  lacksSeat(phone.view) &&
  html`<${SeatSwitch} phone=${phone} />
    ${phone.view.you.seat === null && html`<${Recovery} phone=${phone} /><${AnotherTable} phone=${phone} />`}`;

/** @param {{phone: Joined}} props */
export const OnThisPhone = ({ phone }) =>
  phone.household &&
  html`<${Item} icon="phone" label=${t("share.title")} onClick=${() => phone.open(Sharers)} />`;

/** @param {{phone: Joined}} props */
const Sharers = ({ phone }) =>
  html`<${Sheet} phone=${phone} title=${t("share.title")}>${phone.household && phone.household(phone)}<//>`;
