// The one place that pages get Preact from.

import htm from "../../vendor/htm.js";
import { h } from "../../vendor/preact.js";

export { Fragment, render } from "../../vendor/preact.js";
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../../vendor/hooks.js";

export const html = htm.bind(h);

/**
 * A class attribute from the names that apply.
 * @param {...unknown} names
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}
