import assert from "node:assert/strict";
import { test } from "vitest";

import { bestLanguage } from "../../../static/common/text/languages";

const OFFERED = ["en", "fi", "de", "pt-BR", "zh-CN", "zh-TW"];

for (const [wishes, best] of [
  [["pt-BR"], "pt-BR"],
  [["pt-br"], "pt-BR"],
  [["pt-PT", "en"], "pt-BR"],
  [["zh-TW"], "zh-TW"],
  [["de-AT", "en"], "de"],
  [["", "ja", "de"], "de"],
  [["fil"], "en"],
  [[], "en"],
]) {
  test(`a device that wishes for [${wishes}] gets ${best}`, () =>
    assert.equal(bestLanguage(wishes, OFFERED), best));
}
