// The count of the false cards that a player has got past the table. It rises as their next turn
// begins, with no sound, buzz or flash that a neighbour could notice.

import { t } from "../../common/text/i18n";
import { useRedrawIn } from "../../common/ui/hooks";
import type { OwnView } from "../types";

const SAVOURED_MS = 4000;

/** By person. It outlives a screen, so that a sharer has their moment when the curtain is lifted. */
const seen: Map<number, { game: string | null; count: number; more: number; until: number }> =
  new Map();

/** `more` is what has just been added, for as long as it is savoured. */
export function useSmuggled({ game, you: { id, smuggled: count } }: OwnView) {
  const now = performance.now();
  let last = seen.get(id);
  if (!last || last.game !== game) last = { game, count, more: 0, until: now };
  if (count > last.count)
    last = { game, count, more: count - last.count, until: now + SAVOURED_MS };
  seen.set(id, last);
  useRedrawIn(last.until > now ? last.until - now : null);
  return { count, more: last.until > now ? last.more : 0 };
}

export const Smuggled = ({ count, more }: ReturnType<typeof useSmuggled>) => (
  <span class="smuggled">
    {t("smuggled", { count })}
    {more > 0 && (
      <b key={count} aria-hidden="true">
        +{more}
      </b>
    )}
  </span>
);
