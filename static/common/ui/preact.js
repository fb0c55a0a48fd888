// The one place that pages get Preact from.

import htm from "../../vendor/htm.js";
import { h, options, render as draw } from "../../vendor/preact.js";
import { drawUntranslated } from "./translators.js";

export { Fragment } from "../../vendor/preact.js";
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../../vendor/hooks.js";

export const html = htm.bind(h);

/** @type {typeof draw} */
export const render = (tree, parent) => drawUntranslated(() => draw(tree, parent));

options.debounceRendering = (redraw) => Promise.resolve().then(() => drawUntranslated(redraw));

/**
 * A class attribute from the names that apply.
 * @param {...unknown} names
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}
