import assert from "node:assert/strict";
import { test } from "vitest";

import { RECAP_MS } from "../../../static/common/generated/facts";
import { recapSlides } from "../../../static/common/store/slides";

const FULL = { moments: [{}, {}, {}], chart: { plays: [0, 1] }, awards: [{}] };
const BARE = { moments: [], chart: { plays: [0] }, awards: [] };

test("a full recap runs from its opening to its awards with no gap", () => {
  const slides = recapSlides(FULL);
  assert.equal(
    slides.map(({ kind }) => kind).join(" "),
    "opening moment moment moment overview awards",
  );
  assert.deepEqual(
    slides.map(({ startMs }) => startMs),
    [0, 3500, 8000, 12500, 17000, 22000],
  );
  assert.equal(slides[5].startMs + slides[5].ms, RECAP_MS);
});

test("with nothing else to tell, the opening has all the time", () => {
  const [opening, ...rest] = recapSlides(BARE);
  assert.deepEqual([opening.kind, Math.round(opening.ms), rest], ["opening", RECAP_MS, []]);
});
