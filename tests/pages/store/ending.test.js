import assert from "node:assert/strict";
import { test } from "vitest";

import { Page } from "./table.js";

const recap = { moments: [{}, {}, {}], chart: { plays: [0, 1] }, awards: [{}] };
const OVER = { phase: "over", result: { recap, last_play: null }, recap_ms_left: 38000 };
const matchOf = (count, over) => ({
  over,
  awards: [{}],
  standings: Array.from({ length: count }, (_, id) => ({ id, gained: {} })),
});

/** The timers of a match that is over, with its one award. */
const CEREMONY = { recap_ms_left: 40000, ending_ms: 40000 };

/** Each value that `read` takes, with the second at which it begins. */
function timeline(changes, read) {
  const page = new Page();
  page.send();
  const seen = [
    [0, read(page.send({ ...OVER, ...(changes.match?.over && CEREMONY), ...changes }))],
  ];
  for (let tenths = 1; tenths < 420; tenths++) {
    const value = read(page.wait(100));
    if (value !== seen.at(-1)[1]) seen.push([tenths / 10, value]);
  }
  return seen.map((each) => each.join(" ")).join(", ");
}

const part = ({ ending }) => ending.part;

test("the winner is followed by a recap, a brief one in a match, or the final's ceremony", () => {
  assert.equal(timeline({}, part), "0 celebration, 8 recap, 38 standings");
  assert.equal(
    timeline({ match: matchOf(3, false) }, part),
    "0 celebration, 8 recap, 25 standings",
  );
  assert.equal(
    timeline({ match: matchOf(3, true) }, part),
    "0 celebration, 8 ceremony, 40 standings",
  );
});

test("the awards are told as their slide comes up, in a brief recap too", () => {
  const told = ({ ending }) =>
    `${ending.awardsTold}/${ending.slides[ending.slide]?.kind === "awards"}`;
  assert.equal(timeline({}, told), "0 false/false, 30 true/true");
  assert.equal(timeline({ match: matchOf(3, false) }, told), "0 false/false, 17 true/true");
});

test("a fallen record is told after the winner, or after the champion, and adds no time", () => {
  const house = { records: [{ broke: null }, { broke: {} }] };
  const told = ({ ending }) =>
    `${ending.records.length}/${ending.slides[ending.slide]?.kind === "records"}`;
  assert.equal(timeline({ house }, told), "0 0/false, 8 1/true, 13 1/false");
  const inMatch = (over) => timeline({ house, match: matchOf(3, over) }, told);
  assert.equal(inMatch(false), "0 0/false, 8 1/true, 12.9 1/false");
  assert.equal(inMatch(true), "0 0/false, 25 1/true, 32.5 1/false");
  assert.equal(timeline({ house }, part), timeline({}, part));
  assert.equal(timeline({ house, recap_ms_left: 0 }, told), "0 1/false");
});

test("third steps up, then second, and only then the champion", () => {
  const podium = ({ ending }) => `${ending.onPodium}${ending.championTold ? "!" : ""}`;
  assert.equal(timeline({ match: matchOf(3, true) }, podium), "0 0, 9.2 1, 11.6 2, 15 3!");
});

test("an uncalled last play is judged once its cards have turned", () => {
  const result = { recap, last_play: { cards: ["5H", "QS"] } };
  assert.equal(
    timeline({ result }, ({ ending }) => ending.lastPlayTold),
    "0 false, 3 true",
  );
});

test("a match's last word waits for its ceremony, and a game's does not wait", () => {
  const remark = { id: 28 };
  const said = ({ caption }) => caption !== null;
  assert.equal(timeline({ remark }, said), "0 true, 5.5 false");
  assert.equal(timeline({ remark, match: matchOf(3, true) }, said), "0 false, 40 true");
});

test("an ending that was skipped has told everything", () => {
  const { ending } = new Page().send({
    ...OVER,
    ...CEREMONY,
    match: matchOf(3, true),
    recap_ms_left: 0,
  });
  assert.deepEqual(
    [ending.part, ending.awardsTold, ending.championTold],
    ["standings", true, true],
  );
});

test("an ending stands still while the disk holds the table's timers", () => {
  assert.equal(timeline({ not_saving: true }, part), "0 celebration");
});

test("the ceremony gives everyone their line before it ends, however many played", () => {
  for (let count = 3; count <= 20; count++) {
    const page = new Page();
    const named = new Set();
    page.send({ ...OVER, ...CEREMONY, match: matchOf(count, true) });
    while (page.wait(500).ending.part !== "standings") {
      const { slides, slide } = page.shown.ending;
      slides[slide]?.rows?.forEach(({ id }) => named.add(id));
    }
    assert.equal(named.size, count);
  }
});

test("a match's awards have the stage one at a time, and all are told only at the last", () => {
  const match = { ...matchOf(3, true), awards: [{ kind: "best_lie" }, { kind: "feud" }] };
  const on = ({ ending }) => `${ending.slides[ending.slide]?.award?.kind}/${ending.awardsTold}`;
  assert.equal(
    timeline({ match, recap_ms_left: 45000, ending_ms: 45000 }, on),
    "0 undefined/false, 20 best_lie/false, 25 feud/true, 30 undefined/true",
  );
});
