// A Showdown's screens and words, which are fetched only by a phone whose table has chosen one.

import { lazy } from "../../common/ui/lazy";
import { useLayoutEffect, useState } from "preact/hooks";

import type { View } from "../../common/generated/types";
import type { Variant } from "../types";

let fetched: Variant | null = null;
/** Its text and styles have come too. */
let isWhole = false;

/** Stands in for the game's screen until it has all arrived, and offers a way on if it cannot. */
export const Fetching = lazy(
  () =>
    import("./showdown").then((module) => {
      fetched = module.SHOWDOWN;
      return () => null;
    }),
  { styles: ["phone/showdown/showdown.css"], text: ["showdown", "showdown-teaching"] },
);

/** @returns Null in any other game, and until it has arrived. */
export function useVariant({ you, round, rules }: View): Variant | null {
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
