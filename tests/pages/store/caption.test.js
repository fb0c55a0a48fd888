import assert from "node:assert/strict";
import { test } from "vitest";

import { CAPTION_MS } from "../../../static/common/store/caption";
import { CAUGHT, Page, VERDICT_MS } from "./table.js";

const remark = { id: 25, key: "remark.huge_pile.1" };

function watching() {
  const page = new Page();
  page.send();
  return page;
}

test("a remark is shown once, for long enough to read", () => {
  const page = watching();
  page.send({ remark });
  page.wait(CAPTION_MS - 1);
  assert.equal(page.send({ remark: { ...remark }, turn: 6 }).caption, remark);
  assert.equal(page.wait(1).caption, null);
  assert.equal(page.send({ remark, turn: 7 }).caption, null);
});

test("a remark that the table has withdrawn goes at once", () => {
  const page = watching();
  page.send({ remark });
  assert.equal(page.send({ phase: "challenge" }).caption, null);
});

test("a remark from before the page opened is not shown", () => {
  assert.equal(new Page().send({ remark }).caption, null);
});

test("a remark on a verdict waits for it, and then has its full time", () => {
  const page = watching();
  assert.equal(page.send({ ...CAUGHT, remark }).caption, null);
  assert.equal(page.wait(VERDICT_MS).caption, remark);
  assert.equal(page.wait(CAPTION_MS - 1).caption, remark);
});

test("one of the cast is introduced on sitting down, and a person is not", () => {
  const page = watching();
  const seats = [...page.sent.seats, { id: 7, who: "pip" }];
  assert.equal(page.send({ seats }).introduction.key, "cast.pip.about");
  assert.equal(page.send({ seats: [...seats, { id: 8, who: null }] }).introduction, null);
});
