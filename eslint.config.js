import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["static/vendor/", ".venv/", "**/node_modules/"] },
  js.configs.recommended,
  { rules: { "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_" }] } },
  {
    files: ["static/**/*.js"],
    languageOptions: { ecmaVersion: 2018, globals: globals.browser },
  },
  {
    files: ["*.js", "tests/**/*.js"],
    languageOptions: { globals: globals.node },
  },
];
