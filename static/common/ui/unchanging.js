// Components that are drawn again only when one of their props is another value.

import { language } from "../text/i18n.js";
import { useMemo } from "./preact.js";

/**
 * Most views change a few fields, and the others stay the same objects.
 * @template {object} Props
 * @param {(props: Props) => unknown} draw It uses no hooks, and is always given the same props.
 * @returns {(props: Props) => unknown}
 */
export const unchanging = (draw) => (props) =>
  useMemo(() => draw(props), [language(), ...Object.values(props)]);
