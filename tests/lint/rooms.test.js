import assert from "node:assert/strict";
import { test } from "node:test";

import { allTrespasses, trespasses } from "../../tools/lint/rooms.js";

test("no page uses another's files, and common uses no page's", () => {
  assert.deepEqual(allTrespasses(), []);
});

for (const [file, text, path] of [
  ["static/phone/app.js", 'import { Logo } from "../tv/lobby/join.js";', "tv/lobby/join.js"],
  ["static/phone/app.js", 'import "../tv/main.js";', "tv/main.js"],
  ["static/phone/game/hand.js", 'lazy(() => import("../../tv/main.js"))', "tv/main.js"],
  ["static/phone/app.js", 'lazy(load, { styles: ["tv/tv.css"] })', "tv/tv.css"],
  ["static/common/table/seat.js", '/** @import { Show } from "../../tv/show" */', "tv/show"],
  [
    "static/common/table/seat.js",
    'export { Recap } from "../../recap/recap.js";',
    "recap/recap.js",
  ],
  ["static/recap/recap.js", 'import { Felt } from "../replay/felt.js";', "replay/felt.js"],
  ["static/replay/replay.d.ts", 'import { Totals } from "../history/history";', "history/history"],
  ["static/replay/replay.css", '@import url("../history/history.css");', "history/history.css"],
  ["templates/phone.html", '{% set styles = ["phone/a.css", "tv/tv.css"] %}', "tv/tv.css"],
]) {
  test(`${file} may not say ${text}`, () => assert.deepEqual(trespasses(file, text), [path]));
}

test("a page may use its own files, the common ones and the recap", () => {
  const text = 'from "./a.js"; from "../../common/ui/fit.js"; styles: ["recap/recap.css"]';
  assert.deepEqual(trespasses("static/phone/game/hand.js", text), []);
});
