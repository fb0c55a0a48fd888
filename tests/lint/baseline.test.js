// A fault of each kind is planted, so that an upgrade of the linters cannot quietly blind them.

import assert from "node:assert/strict";

import { ESLint } from "eslint";
import stylelint from "stylelint";
import { test, vi } from "vitest";

vi.setConfig({ testTimeout: 300_000 });

const PLANTED = "static/phone/rest.ts"; // Any file that the type checker knows will do.
const eslint = new ESLint({ overrideConfigFile: "tools/lint/eslint.config.js" });

async function lintFaults(source, filePath = PLANTED) {
  const [result] = await eslint.lintText(source, { filePath });
  return result.messages.map(({ ruleId, message }) => `${ruleId} ${message}`).join("\n");
}

const scriptFaults = (code) =>
  lintFaults(`export const planted = (x: HTMLDialogElement) => ${code};`);

async function styleFaults(code) {
  const { results } = await stylelint.lint({ code, codeFilename: "static/planted.css" });
  return results[0].warnings.map(({ text }) => text).join("\n");
}

for (const [code, complaint] of [
  ["x as any", /no-explicit-any/],
  ["JSON.parse(x.id).id", /no-unsafe-member-access/],
  ["import(x)", /Write the path out/],
  ["x.at(-1)", /at\(\) is too new/],
  ["/(?<=a)b/.test(x)", /lookbehind/],
  ["structuredClone(x)", /compat/],
  ["navigator.wakeLock.request(x)", /compat/],
  ["x.replaceChildren()", /replaceChildren\(\) is too new/],
  ["x.showModal()", /showModal\(\) is too new/],
  ["x.animate([{ left: 0 }], 100)", /Only transform and opacity/],
  ["({ transition: x })", /in a stylesheet/],
  ["{ switch (x) { case 1: return 2; default: return 3; } }", /unhandled/],
]) {
  test(`a script may not say ${code}`, async () =>
    assert.match(await scriptFaults(code), complaint));
}

test.each([
  ["static/phone/rest.ts", 'export * from "../tv/notices";', /no-restricted-paths/],
  ["static/common/page.ts", 'export * from "../phone/game/moves";', /no-restricted-paths/],
  ["static/common/page.ts", 'export { t } from "./text/i18n";', /no-cycle/],
])("%s may not say %s", async (file, source, complaint) =>
  assert.match(await lintFaults(source, file), complaint),
);

test("a script may fetch another when it is needed", async () => {
  assert.equal(await scriptFaults("x.open && import('./types')"), "");
});

test("a switch may end in a case that tsc proves is never reached", async () => {
  assert.equal(
    await scriptFaults(
      "(unhandled: (x: unknown) => void) => { switch (x) { default: unhandled(x); } }",
    ),
    "",
  );
});

test("a script may animate a transform", async () => {
  assert.equal(await scriptFaults("x.animate([{ transform: 'none' }], { duration: 1 })"), "");
});

for (const [code, complaint] of [
  ["a { inset: 0 }", /inset is too new/],
  ["a { aspect-ratio: 1 }", /aspect-ratio is too new/],
  ["a { user-select: none }", /user-select is too new/],
  ["a { overflow-x: clip }", /clip is too new/],
  ["a { width: clamp(1px, 2vw, 3px) }", /clamp\(\) is too new/],
  ["a { height: 100dvh }", /dvh is too new/],
  ["a { width: 1px; width: min(var(--b), 2px) }", /min\(\) is too new/],
  ["a { background: conic-gradient(red, blue) }", /conic-gradient\(\) is too new/],
  ["a { background: linear-gradient(red 0 50%, blue 50%) }", /two positions/],
  ["a:has(b) { top: 0 }", /:has is too new/],
  ["a:not(b, i) { top: 0 }", /:not\(\)/],
  ["a:hover, a:focus-visible { top: 0 }", /One selector/],
  ["a { b { top: 0 } }", /Nesting/],
  ["@container (min-width: 1px) { a { top: 0 } }", /@container is too new/],
  ["@media (width > 1px) { a { top: 0 } }", /range/],
  ["a { display: flex; gap: 1px }", /Outside a grid/],
  ["a { display: flex; align-items: start }", /Outside a grid/],
  ["a { grid-gap: 1px }", /Outside a grid/],
  ["a { display: grid; gap: 1px } @media print { a { display: flex } }", /Outside a grid/],
  ["a { transition: opacity 1s, width 1s }", /not "width 1s"/],
  ["a { transition: 1s }", /not "1s"/],
  ["@keyframes b { to { color: red } }", /not "color"/],
]) {
  test(`a style may not say ${code}`, async () => assert.match(await styleFaults(code), complaint));
}

for (const code of [
  "a { height: 100vh; height: 100dvh }",
  "a { padding: 1px; padding-top: env(safe-area-inset-top) }",
  "a { -webkit-user-select: none; user-select: none }",
  "@supports (inset: 0) { a { inset: 0 } }",
  "a { background: radial-gradient(circle at 50% 40%, red 0, blue 50%) }",
  ".a { display: grid } .b .a.c { gap: 1px }",
  "a { transition: transform 1s cubic-bezier(0, 0, 1, 1), opacity 1s }",
]) {
  test(`a style may say ${code}`, async () => assert.equal(await styleFaults(code), ""));
}
