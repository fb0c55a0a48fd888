import assert from "node:assert/strict";
import { test } from "vitest";

import { said } from "./english.js";

const { story } = await import("../../../static/phone/game/headline");

const CLAIM = { seat: 0, rank: "7", count: 2 };
const REVEAL = { challenger: 1, cards: ["7H", "2S"], lie: true, taker: 0, taken: 5 };

/** What Bear's phone says, with Fox to play sevens unless `changes` say otherwise. */
function banner(changes, you = {}, phone = {}) {
  const view = {
    seats: ["Fox", "Bear", "Hare"].map((name) => ({ name, cards: 4 })),
    rules: { call: "cheat", game: "shed" },
    host: "Fox",
    to_play: 0,
    ranks: ["7"],
    pile: 5,
    passed: [],
    lower_stakes: [],
    waiting_for: [],
    recent: [],
    you: { seat: 1, can: [], coming: [], ...you },
    ...changes,
  };
  const { tone, headline, details } = story({
    view,
    online: true,
    call: null,
    everyone: [{ view }],
    ...phone,
  });
  return [tone, ...[headline, ...details].map(said)].join(" / ");
}

test("a turn names its player and rank, in the second person for your own", () => {
  assert.equal(banner({}), "calm / Fox to play sevens / Pile 5");
  assert.equal(banner({ to_play: 1 }, { can: ["play"] }), "turn / Your turn: sevens / Pile 5");
});

test("a call is told first, and then its verdict", () => {
  assert.equal(
    banner({ claim: CLAIM }, {}, { call: { challenger: 2 } }),
    "suspense / Hare called “Cheat!” / Fox said two 7s…",
  );
  assert.equal(
    banner({ claim: CLAIM, reveal: REVEAL }, {}, { call: REVEAL }),
    "lie / Fox lied! / Fox takes 5 cards",
  );
});

test("what a bot does in your seat is not put down to you", () => {
  assert.equal(
    banner({ claim: { ...CLAIM, seat: 1 } }, { held: true }),
    "calm / Bear: two 7s / Pile 5 / Bear has 4 cards left",
  );
  assert.match(banner({ claim: CLAIM }, { held: true, allowed: true }), /Fox has 4 cards left$/);
});

test("a pause at a table with no host is still a whole sentence", () => {
  const paused = { paused: true, paused_by: "restart", host: null };
  assert.equal(banner(paused), "halted / Paused / Whoever joins next can resume");
});

test("only someone else's last play turns the screen red", () => {
  const tone = (last_play, you) => banner({ claim: CLAIM, last_play }, you).split(" / ")[0];
  assert.equal(tone(false, { can: ["challenge"] }), "calm");
  assert.equal(tone(true, { can: ["challenge"] }), "last");
  assert.equal(tone(true, { seat: 0 }), "say");
});

test("being offline is said before a pause, and a pause before the turn", () => {
  const paused = { paused: true, paused_by: "host" };
  assert.equal(banner(paused), "halted / Paused / Waiting for Fox to resume");
  assert.match(banner(paused, {}, { online: false }), /^halted . Offline/);
});

test("in the final, a phone with no TV names whoever would be champion", () => {
  const match = { final: true, leaders: [9], standings: [{ id: 9, name: "Hare" }] };
  assert.match(banner({ match, show: { on_phones: true } }), /The final: Hare is on top/);
  assert.match(banner({ match, show: { on_phones: false } }), /The final . Pile 5/);
});

test("before a call, each reader is told their own stakes, unless they are simply the pile", () => {
  const whole = { liar_takes: 9, caller_pays: 0, caller_takes: 9 };
  const payback = { liar_takes: 6, caller_pays: 2, caller_takes: 6 };
  const cushion = [{ ...whole, seat: 1, caller_takes: 3 }];
  const said = (stakes, lower_stakes, you, phone) =>
    banner({ claim: CLAIM, pile: 9, stakes, lower_stakes }, you, phone)
      .split(" / ")
      .slice(2)
      .join(" / ");
  const sharing = { everyone: [1, 2].map((seat) => ({ view: { you: { seat } } })) };

  assert.equal(said(whole, []), "Pile 9 / Fox has 4 cards left");
  assert.equal(said(payback, []), "A lie: Fox takes 8 / True: you take 6");
  assert.equal(
    said(whole, cushion, { allowed: true }),
    "A lie: Fox takes 9 / True: you take 3 / you let it go",
  );
  assert.equal(
    said(whole, cushion, { seat: null }, sharing),
    "A lie: Fox takes 9 / True: Bear takes 3 / True: Hare takes 9",
  );
  assert.match(
    said(payback, [{ ...payback, seat: 2, caller_pays: 0 }], { seat: 0 }),
    /^A lie: you take 6–8/,
  );
});
