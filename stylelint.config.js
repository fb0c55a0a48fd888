export default {
  plugins: ["./tools/lint/css-rules.js"],
  ignoreFiles: ["static/vendor/**"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "cheat-party/baseline": true,
    "cheat-party/cheap-motion": true,
    "cheat-party/only-in-grids": true,
    "declaration-property-value-no-unknown": true,
    "no-duplicate-selectors": true,
    "property-no-unknown": true,
  },
};
