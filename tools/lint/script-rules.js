// ESLint restrictions for what the plugins cannot see: methods of page elements, motion, and
// a `switch` that could miss a case.

import { lacking, tables, TOO_NEW } from "./baseline.js";

const INTERFACES = `AudioContext AudioParam BaseAudioContext Crypto Document Element
  HTMLDialogElement HTMLElement HTMLFormElement HTMLInputElement MediaQueryList Node`.split(/\s+/);

const members = INTERFACES.flatMap((name) => Object.entries(tables.api[name]));
const namesOf = (entries) => new Set(entries.map(([name]) => name));
const old = namesOf(members.filter(([, feature]) => !lacking(feature)));
// An array's at() goes here too: es-x cannot tell a call from a field of that name.
const tooNew = ["at", ...namesOf(members)].filter((name) => !old.has(name));

const KEYFRAME_KEYS = "/^(transform|opacity|offset|easing)$/";
const KEYFRAMES = "CallExpression[callee.property.name='animate'] > :first-child";

export const restrictedSyntax = [
  ...tooNew.map((name) => ({
    selector: `CallExpression > MemberExpression.callee[property.name='${name}']`,
    message: `${name}() ${TOO_NEW}.`,
  })),
  {
    selector: "ImportExpression[source.type!='Literal']",
    message: "Write the path out, so that it can be checked and bundled.",
  },
  {
    selector: "Literal[regex.pattern=/\\(\\?<[=!]/]",
    message: `A lookbehind ${TOO_NEW}.`,
  },
  {
    // A switch over commands handles only those that it cares about.
    selector:
      "SwitchStatement[discriminant.property.name!='do']:not(:has(CallExpression[callee.name='unhandled']))",
    message: "End it with `default: return unhandled(value)`, so that tsc finds a missing case.",
  },
  {
    selector: `${KEYFRAMES} Property:not([key.name=${KEYFRAME_KEYS}])`,
    message: "Only transform and opacity may move.",
  },
  {
    selector: "Property[key.name=/^(transition|transitionProperty|gap|inset|aspectRatio)$/]",
    message: "Set this in a stylesheet, where it is checked.",
  },
];
