import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { allTrespasses, circles, crowded, pageFiles, trespasses } from "../../tools/lint/rooms.js";

test("the lint reads the pages' scripts, types, styles and templates", () => {
  const kinds = new Set(pageFiles().map((file) => file.split(".").pop()));
  assert.deepEqual([...kinds].sort(), ["css", "html", "js", "ts"]);
});

test("no folder of the pages is crowded", () => assert.deepEqual(crowded(pageFiles()), []));

test("a folder of nineteen files is crowded, and its subfolders count apart", () => {
  const filesIn = (folder, length) => Array.from({ length }, (_, index) => `${folder}/${index}.js`);
  assert.deepEqual(crowded([...filesIn("a", 18), ...filesIn("a/b", 19)]), ["a/b"]);
});

test("no scripts of the pages import each other", async () => {
  assert.deepEqual(await circles(pageFiles().filter((file) => file.endsWith(".js"))), []);
});

test("a circle through three scripts is found, although one is fetched later", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "circle-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "a.js"), 'import "./b.js";');
  writeFileSync(join(folder, "b.js"), 'import("./c.js").then(Boolean);');
  writeFileSync(join(folder, "c.js"), 'import "./a.js";');
  assert.match((await circles([join(folder, "a.js")])).join(), /a\.js.*b\.js.*c\.js.*a\.js/);
});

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
