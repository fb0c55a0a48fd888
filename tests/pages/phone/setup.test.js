import assert from "node:assert/strict";
import { test } from "vitest";

import { CAST, PRESETS, RULE_CHOICES } from "../../../static/common/generated/facts";
import { PICTURES } from "../../../static/common/art/games";
import { timings, waysOfPlaying } from "../../../static/phone/setup/rules";
import { STRENGTHS, nextOfCast } from "../../../static/phone/setup/add";
import { said } from "./english.js";

const seatOf = ({ who, character }) => ({ who, character, standing: "bot" });
const guest = (character) => ({ who: null, character, standing: "playing" });

test("every game has a picture, a name and a line for its card", () => {
  for (const preset of [...PRESETS, "showdown", "custom"]) {
    assert.ok(PICTURES[preset], preset);
    assert.ok(said([`preset.${preset}`]) && said([`house.preset.${preset}`]));
  }
});

test("the two forms share out the house rules, and a Showdown has only those that apply", () => {
  const offered = [...waysOfPlaying({}), ...timings({})];
  const rules = Object.keys(RULE_CHOICES).filter((field) => field !== "game");
  assert.deepEqual(offered.sort(), rules.sort());
  assert.deepEqual(waysOfPlaying({ game: "showdown" }), ["call"]);
  assert.deepEqual(timings({ game: "showdown" }), ["reveal_s", "turn_s", "bot_s"]);
});

test("easy, medium and hard seat each of the cast once, and then nobody", () => {
  const seats = [];
  for (const strength of Object.keys(STRENGTHS)) {
    for (let next; (next = nextOfCast(strength, seats));) seats.push(seatOf(next));
  }
  assert.deepEqual(seats.map(({ who }) => who).sort(), CAST.map(({ who }) => who).sort());
  assert.equal(nextOfCast("shark", []).level, "shark");
});

test("one of the cast whose face a guest is wearing is seated last", () => {
  const lulu = nextOfCast("rookie", [guest("mouse")]);
  assert.equal(lulu.who, "lulu");
  assert.equal(nextOfCast("rookie", [guest("mouse"), seatOf(lulu)]).who, "pip");
});
