import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import imports, { createNodeResolver } from "eslint-plugin-import-x";
import globals from "globals";
import typescript from "typescript-eslint";

import { BROWSERSLIST } from "./baseline.js";
import { restrictedSyntax } from "./script-rules.js";

const PAGES = ["phone", "tv", "history", "missing"];
const EXTENSIONS = [".ts", ".tsx"];

/** A page uses only its own files and `common`, and `common` uses no page's. */
const zones = [...PAGES, "common"].map((folder) => ({
  target: `static/${folder}`,
  from: PAGES.filter((page) => page !== folder).map((page) => `static/${page}`),
}));

/** Each of these is a way for `any` to hide a wrong type. */
const NO_ANY = [
  "explicit-any",
  "unsafe-argument",
  "unsafe-assignment",
  "unsafe-call",
  "unsafe-function-type",
  "unsafe-member-access",
  "unsafe-return",
];

export default [
  { ignores: ["bundle/", ".build/", "**/.venv/", "static/common/generated/"] },
  js.configs.recommended,
  { ...typescript.configs.eslintRecommended },
  {
    files: ["static/**/*.{ts,tsx}"],
    languageOptions: {
      parser: typescript.parser,
      parserOptions: { projectService: true },
      globals: globals.browser,
    },
    plugins: { compat, imports, typescript: typescript.plugin },
    settings: {
      browsers: BROWSERSLIST,
      "import-x/extensions": EXTENSIONS,
      "import-x/resolver-next": [createNodeResolver({ extensions: EXTENSIONS })],
    },
    rules: {
      ...Object.fromEntries(NO_ANY.map((rule) => [`typescript/no-${rule}`, "error"])),
      "typescript/ban-ts-comment": "error",
      "typescript/prefer-optional-chain": ["error", { requireNullish: true }],
      "no-unused-vars": "off", // tsc looks for these.
      "compat/compat": "error",
      "imports/no-cycle": ["error", { ignoreExternal: true }],
      "imports/no-restricted-paths": ["error", { zones }],
      "no-restricted-syntax": ["error", ...restrictedSyntax],
    },
  },
  { files: ["{bench,tests,tools}/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["templates/*.js", "tests/{browser,platforms}/**/*.js"],
    languageOptions: { globals: globals.browser },
  },
];
