import assert from "node:assert/strict";
import { test } from "vitest";

const QUEENS = { "=2": "dwie damy", one: "dama", few: "{count} damy", many: "{count} dam" };

globalThis.fetch = async () => Response.json({ queens: { ...QUEENS, other: "{count} damy" } });

const { chooseLanguage, t } = await import("../../../static/common/text/i18n");

test("a count takes its exact form, or else the one that its language gives it", async () => {
  await chooseLanguage("pl");
  const said = [1, 2, 3, 5, 12, 22].map((count) => t("queens", { count }));
  assert.deepEqual(said, ["dama", "dwie damy", "3 damy", "5 dam", "12 dam", "22 damy"]);
});
