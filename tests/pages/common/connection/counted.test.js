import assert from "node:assert/strict";
import { test } from "vitest";

import { counted } from "../../../../static/common/connection/outbox";

const CALL = { do: "challenge" };
const PLAY = { do: "play", cards: ["AS", "5S"], rank: "A" };
const AHEAD = { ...PLAY, do: "play_next" };
const TWO_ACES = { count: 2, rank: "A" };

/** Turn 7 is over, as `past`. */
const later = (past, view) => ({
  turn: 8,
  phase: "play",
  recent: [{ turn: 7, count: 1, rank: "K", challenger: null, ...past }],
  ...view,
});

// Each is a command of seat 1 for turn 7, a view where it counted, and one where it did not.
const CASES = {
  "a call, in its reveal": [CALL, { reveal: { challenger: 1 } }, { reveal: { challenger: 2 } }],
  "a call, a turn later": [CALL, later({ challenger: 1 }), later({})],
  "a call on a last play": [
    CALL,
    { phase: "over", result: { last_play: null } },
    { phase: "over", result: { last_play: {} } },
  ],
  "letting it go": [{ do: "allow" }, { you: { allowed: true } }, { paused: true }],
  "a guess": [{ do: "guess", lie: true }, { you: { guess: true } }, { you: { guess: null } }],
  "a play": [PLAY, { claim: TWO_ACES }, { phase: "play", paused: true }],
  "a play that a stand-in may have made": [PLAY, later(TWO_ACES), later({ rank: "A" })],
  "a pass": [{ do: "pass" }, later({ count: 0, rank: null }), later({})],
  "a play ahead, while it waits": [AHEAD, { you: { ahead: {} } }, {}],
  "a play ahead, once the window is over": [AHEAD, later({}, { claim: TWO_ACES }), later({})],
  "any other": [{ do: "lift", dish: 2 }, {}, { you: { can: ["lift"] } }],
};

for (const [name, [command, ...views]] of Object.entries(CASES)) {
  test(`the view tells whether this counted: ${name}`, () => {
    const verdicts = views.map(({ you, ...view }) =>
      counted(
        { ...command, turn: 7 },
        {
          ...{ turn: 7, phase: "challenge", recent: [], claim: null, reveal: null, ...view },
          you: { seat: 1, can: [], allowed: false, ahead: null, ...you },
        },
      ),
    );
    assert.deepEqual(verdicts, [true, false]);
  });
}
