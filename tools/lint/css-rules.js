// Stylelint rules that keep the stylesheets working, and smooth, on old TVs and phones.

import stylelint from "stylelint";

import { TOO_NEW } from "./baseline.js";
import { isNewProperty, newInAtRule, newInSelector, newInValue } from "./css-features.js";

/** Niceties: a browser that skips these still shows a page that works. */
const OPTIONAL = new Set([
  ":focus-visible",
  "accent-color",
  "color-scheme",
  "forced-color-adjust",
  "forced-colors",
  "overscroll-behavior",
  "prefers-reduced-motion",
  "scroll-padding-bottom",
  "scroll-padding-top",
]);

const GRID_ONLY = /^((grid-)?(row-|column-)?gap:|(align|justify)-(items|content): (start|end))/;
const CHEAP_TO_ANIMATE = /^(transform|opacity|none)\b/;

function baseline(root, complain) {
  const check = (node, features) => {
    if (within(node, "supports")) return;
    for (const feature of features.filter((name) => !OPTIONAL.has(name))) {
      complain(node, `${feature} ${TOO_NEW}`);
    }
  };
  root.walkAtRules((atRule) => check(atRule, newInAtRule(atRule.name, atRule.params)));
  root.walkRules((rule) => {
    const features = rule.selectors.map(newInSelector);
    check(rule, features.flat());
    if (rule.parent.type === "rule") check(rule, ["Nesting"]);
    // One unknown selector voids the whole list, and with it those that were not optional.
    if (features.some((list) => list.length) && features.some((list) => !list.length)) {
      check(rule, ["One selector of this list"]);
    }
  });
  root.walkDecls((declaration) => {
    const { prop, value, parent } = declaration;
    if (OPTIONAL.has(prop)) return;
    const earlier = parent.nodes.slice(0, parent.index(declaration)).map((node) => node.prop);
    const prefixes = earlier.includes(`-webkit-${prop}`) ? ["-webkit-"] : [];
    if (isNewProperty(prop, prefixes) && !prop.startsWith("-")) check(declaration, [prop]);
    // A value with a variable is not checked until it has already replaced its fallback.
    const fallsBack =
      earlier.some((other) => `${prop}-`.startsWith(`${other}-`)) &&
      !prop.startsWith("--") &&
      !value.includes("var(");
    if (!fallsBack) check(declaration, newInValue(prop, value));
  });
}

/** The tables call `gap`, `start` and `end` supported, since grids have them. Flex boxes did not. */
function onlyInGrids(root, complain) {
  const displays = [];
  root.walkDecls(/^(display|grid-template.*)$/, (display) => displays.push(display));
  const subject = (selector) =>
    selector
      .split(/[\s>+~]+/)
      .pop()
      .split(/(?=[.:[])/)[0];

  root.walkDecls((declaration) => {
    if (!GRID_ONLY.test(declaration.toString())) return;
    for (const selector of declaration.parent.selectors) {
      const valuesWhere = (matches) =>
        displays.filter(({ parent }) => parent.selectors.some(matches)).map(String);
      const own = valuesWhere((other) => other === selector);
      const values = own.length
        ? own
        : valuesWhere((other) => subject(other) === subject(selector));
      if (
        !values.some((value) => /grid/.test(value)) ||
        values.some((value) => /flex/.test(value))
      ) {
        complain(declaration, `Outside a grid, "${declaration}" ${TOO_NEW}`);
      }
    }
  });
}

function cheapMotion(root, complain) {
  root.walkDecls((declaration) => {
    const { prop, value } = declaration;
    let moved = [];
    if (/^transition(-property)?$/.test(prop)) moved = value.replace(/\([^)]*\)/g, "").split(",");
    if (within(declaration, "keyframes") && prop !== "animation-timing-function") moved = [prop];
    for (const part of moved.filter((name) => !CHEAP_TO_ANIMATE.test(name.trim()))) {
      complain(declaration, `Only transform and opacity may move, not "${part.trim()}"`);
    }
  });
}

const within = (node, atRule) =>
  Boolean(node) && (node.name === atRule || within(node.parent, atRule));

export default Object.entries({
  "cheat-party/baseline": baseline,
  "cheat-party/only-in-grids": onlyInGrids,
  "cheat-party/cheap-motion": cheapMotion,
}).map(([ruleName, check]) =>
  stylelint.createPlugin(ruleName, () => (root, result) => {
    check(root, (node, message) => stylelint.utils.report({ ruleName, result, node, message }));
  }),
);
