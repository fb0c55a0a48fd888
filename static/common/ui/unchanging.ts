// Components that are drawn again only when one of their props is another value.

import { language } from "../text/i18n";
import { useMemo } from "preact/hooks";

/**
 * Most views change a few fields, and the others stay the same objects.
 * @param draw It uses no hooks, and is always given the same props.
 */
export const unchanging =
  <Props extends object>(draw: (props: Props) => unknown): ((props: Props) => unknown) =>
  (props) =>
    useMemo(() => draw(props), [language(), ...Object.values(props)]);
