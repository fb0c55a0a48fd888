import assert from "node:assert/strict";
import { test } from "vitest";

import { onceWhileUnanswered } from "../../../static/common/ui/taps";

function slowTable() {
  const sent = [];
  const answers = [];
  const act = onceWhileUnanswered((command) => {
    sent.push(command.do);
    return new Promise((answer) => answers.push(answer));
  });
  return { act, sent, answers };
}

test("a second press shares the first one's answer, and a press after that is sent", async () => {
  const { act, sent, answers } = slowTable();
  const presses = [act({ do: "add_bot" }), act({ do: "add_bot" })];
  answers[0]({ ok: true });
  assert.deepEqual(await Promise.all(presses), [{ ok: true }, { ok: true }]);
  act({ do: "add_bot" });
  assert.deepEqual(sent, ["add_bot", "add_bot"]);
});

test("another command does not wait for the first", () => {
  const { act, sent } = slowTable();
  act({ do: "allow" });
  act({ do: "react" });
  assert.deepEqual(sent, ["allow", "react"]);
});
