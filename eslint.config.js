import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import globals from "globals";

import { BROWSERSLIST } from "./tools/lint/baseline.js";
import { restrictedSyntax } from "./tools/lint/script-rules.js";

export default [
  { ignores: ["bundle/", "static/vendor/", "**/.venv/", "**/node_modules/"] },
  js.configs.recommended,
  { rules: { "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_" }] } },
  {
    files: ["static/**/*.js"],
    // Parsed as ES2020 for the sake of import(). The rules below refuse the rest of it.
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
    plugins: { compat, "es-x": esx },
    settings: { browsers: BROWSERSLIST },
    rules: {
      ...esx.configs["flat/restrict-to-es2018"].rules,
      ...esx.configs["flat/restrict-to-es2018-intl-api"].rules,
      // Chromium has had it since 63.
      "es-x/no-dynamic-import": "off",
      // These go by name alone, so they also catch a value whose type is not known.
      "es-x/no-array-prototype-flat": ["error", { aggressive: true }],
      "es-x/no-string-prototype-replaceall": ["error", { aggressive: true }],
      // Part of ES2018, but Safari had none until 16.4.
      "es-x/no-regexp-lookbehind-assertions": "error",
      "compat/compat": "error",
      "no-restricted-syntax": ["error", ...restrictedSyntax],
    },
  },
  {
    files: ["*.js", "bench/**/*.js", "tests/**/*.js", "tools/**/*.js"],
    languageOptions: { globals: globals.node },
  },
  { files: ["tests/{browser,platforms}/**/*.js"], languageOptions: { globals: globals.browser } },
];
