import assert from "node:assert/strict";
import { test } from "vitest";

import { bestVoice } from "../../../static/common/audio/voices";

const [BAHH, BAD_NEWS, ROCKO, SAMANTHA] = [
  "com.apple.speech.synthesis.voice.Bahh",
  "Bad News",
  "com.apple.eloquence.en-US.Rocko",
  "com.apple.voice.compact.en-US.Samantha",
].map((voiceURI) => ({ voiceURI, lang: "en-US", localService: true, default: true }));

test("a natural voice comes before a robotic one, and a novelty voice never speaks", () => {
  assert.equal(bestVoice([BAHH, BAD_NEWS, ROCKO, SAMANTHA], "en"), SAMANTHA);
  assert.equal(bestVoice([BAHH, BAD_NEWS, ROCKO], "en"), ROCKO);
  assert.equal(bestVoice([BAHH, BAD_NEWS], "en"), undefined);
});
