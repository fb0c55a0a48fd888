// A wrong prop, command, view field or catalogue key must fail the type check, as must a built-in
// that an old TV lacks.

import assert from "node:assert/strict";
import { resolve } from "node:path";

import ts from "typescript";
import { test } from "vitest";

const PLANTED = resolve("static/planted.tsx").replaceAll("\\", "/");
const START = `
import { Character } from "./common/art/character";
import type { Act, View } from "./common/generated/types";
import { t } from "./common/text/i18n";
export const planted = (view: View, act: Act) => [
  [<Character character="fox" mood="sly" />, act({ do: "allow", turn: view.turn }), t("cancel")],`;
const FAULTS = [
  '<Character character="fox" mood="slyly" />',
  '<Character mood="sly" />',
  'act({ do: "alow", turn: 1 })',
  'act({ do: "allow" })',
  "view.turns",
  'view.you?.can.includes("cheat")',
  't("cancle")',
  "view.seats.flat()",
  "Object.fromEntries([])",
  "new Intl.ListFormat()",
];

test("each planted line, and no other, fails the type check", { timeout: 300_000 }, () => {
  const source = `${START}\n${FAULTS.join(",\n")},\n];`;
  const { config } = ts.readConfigFile("static/tsconfig.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, "static");
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => (file === PLANTED ? source : ts.sys.readFile(file));
  const program = ts.createProgram([PLANTED], options, host);
  const file = program.getSourceFile(PLANTED);
  const lineOf = ({ start }) => source.split("\n")[file.getLineAndCharacterOfPosition(start).line];
  const failed = new Set(program.getSemanticDiagnostics(file).map(lineOf));
  assert.deepEqual(
    [...failed],
    FAULTS.map((fault) => `${fault},`),
  );
});
