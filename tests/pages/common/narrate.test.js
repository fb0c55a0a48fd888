import assert from "node:assert/strict";
import { test } from "vitest";

import { narrate } from "../../../static/common/games/narrate";
import { said } from "../phone/english.js";

const CAUGHT = {
  turn: 3,
  seat: 0,
  rank: "Q",
  count: 2,
  challenger: 1,
  by_table: false,
  lie: true,
  wrong: 0,
  taken: 7,
  paid: 0,
  swept: 0,
  pie: null,
};

function told(game, changes, you = null, place = null) {
  const turn = { ...CAUGHT, ...changes };
  const seats = ["Fox", "Bear"].map((name) => ({ name, place }));
  const { call, outcome, news } = narrate(
    { seats, recent: [turn], rules: { game, call: "cheat" } },
    turn,
    you,
  );
  return [call, ...outcome.brief, news].map(said).join(" / ");
}

test("a caught lie names its caller, in the line that looks back at it too", () => {
  assert.equal(
    told("shed", {}, 0),
    "Bear called “Cheat!” / You take 7 cards / Bear caught Fox, who took 7 cards",
  );
});

test("a Showdown's turn tells of the table's call and the lid, and never of cards", () => {
  assert.equal(
    told("showdown", { by_table: true, pie: false }, 1),
    "The table calls for you / No pie for Fox / No pie for Fox",
  );
  assert.match(told("showdown", { pie: true }, null, 2), /A pie! Fox is out$/);
  assert.match(told("showdown", { pie: true }), /A pie! Fox is still in$/);
});
