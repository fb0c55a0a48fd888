// When a phone is offered other tables. Most evenings have one, so the list is fetched only then.

import { MAIN_TABLE, table } from "../../common/link/page.js";
import { lazy } from "../../common/ui/lazy.js";
import { html } from "../../common/ui/preact.js";

/** @import { Phone } from "../phone" */

const OtherTables = lazy(() => import("./other-tables.js").then((module) => module.OtherTables), {
  text: ["setup"],
});

/** @param {{phone: Phone}} props */
export function AnotherTable({ phone }) {
  const { you, places_free } = phone.view;
  const hasLastPlace = you !== null && you.seat === null && you.next_deal === "in";
  const full = places_free === 0 && !hasLastPlace;
  return (full || table !== MAIN_TABLE) && html`<${OtherTables} phone=${phone} full=${full} />`;
}
