// Whether someone other than its owner may be holding this phone. While that is so, no hand is drawn
// but through a curtain. The root asks nothing else, so no way in or out of sharing can skip it.

import { useRef, useState } from "preact/hooks";
import { recall, remember } from "../../common/ui/storage";
import { inGame } from "../../common/table/situation";

import type { Line } from "./connections";

/**
 * A phone that stops being shared during a game stays curtained, through a reload too, until whoever
 * is left has said that they have it.
 */
export function useCurtained(lines: Line[]) {
  const [, setReturns] = useState(0);
  const sharedIn = useRef<string | null>(null);
  if (sharedIn.current === null) sharedIn.current = recall("shared_in") || "";
  const note = (game: string) => remember("shared_in", (sharedIn.current = game));

  const [game] = lines.map(({ view }) => view && inGame(view) && view.game).filter(Boolean);
  if (game && lines.length > 1 && sharedIn.current !== game) note(game);
  return {
    curtained: lines.length > 1 || game === sharedIn.current,
    onOwnerAlone() {
      note("");
      setReturns((count) => count + 1);
    },
  };
}
