// A Showdown's screens and words, which are fetched only by a phone whose table has chosen one.

import { lazy } from "../../common/ui/lazy.js";
import { useLayoutEffect, useState } from "../../common/ui/preact.js";

/** @import { View } from "../../common/link/view" */
/** @import { Variant } from "../phone" */

/** @type {Variant | null} */
let fetched = null;
/** Its text and styles have come too. */
let isWhole = false;

/** Stands in for the game's screen until it has all arrived, and offers a way on if it cannot. */
export const Fetching = lazy(
  () =>
    import("./showdown.js").then((module) => {
      fetched = module.SHOWDOWN;
      return () => null;
    }),
  { styles: ["phone/showdown/showdown.css"], text: ["showdown", "showdown-teaching"] },
);

/**
 * @param {View} view
 * @returns {Variant | null} Null in any other game, and until it has arrived.
 */
export function useVariant({ you, round, rules }) {
  const [, setArrived] = useState(isWhole);
  const isWanted = you !== null && (round !== null || rules.game === "showdown");
  useLayoutEffect(() => {
    if (!isWanted || isWhole) return;
    Fetching.preload().then((arrived) => {
      isWhole = isWhole || arrived;
      setArrived(isWhole);
    });
  }, [isWanted, round]);
  return round !== null && isWhole ? fetched : null;
}
