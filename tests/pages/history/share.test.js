import assert from "node:assert/strict";
import { test } from "vitest";

import { asCards } from "../../../static/history/share";

test("a share is drawn exactly up to ten, and is never rounded to all or none", () => {
  const drawn = (count, of) => Object.values(asCards(count, of));
  assert.deepEqual(drawn(2, 3), [3, 2]);
  assert.deepEqual(drawn(14, 26), [10, 5]);
  assert.deepEqual(drawn(1, 100), [10, 1]);
  assert.deepEqual(drawn(99, 100), [10, 9]);
  assert.deepEqual(drawn(0, 100), [10, 0]);
  assert.deepEqual(drawn(100, 100), [10, 10]);
});
