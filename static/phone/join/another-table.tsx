// When a phone is offered other tables. Most evenings have one, so the list is fetched only then.

import { MAIN_TABLE, table } from "../../common/page";
import { lazy } from "../../common/ui/lazy";

import type { Phone } from "../types";

const OtherTables = lazy(() => import("./other-tables").then((module) => module.OtherTables), {
  text: ["setup"],
});

export function AnotherTable({ phone }: { phone: Phone }) {
  const { you, places_free } = phone.view;
  const hasLastPlace = you !== null && you.seat === null && you.next_deal === "in";
  const full = places_free === 0 && !hasLastPlace;
  return (full || table !== MAIN_TABLE) && <OtherTables phone={phone} full={full} />;
}
