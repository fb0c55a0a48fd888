// Whether someone other than its owner may be holding this phone. While that is so, no hand is drawn
// but through a curtain. The root asks nothing else, so no way in or out of sharing can skip it.

import { useRef } from "preact/hooks";
import { inGame } from "../../common/table/situation";
import { useRedraw } from "../../common/ui/hooks";
import { recall, remember } from "../../common/ui/storage";
import type { Connection } from "./connections";

/**
 * A phone that stops being shared during a game stays curtained, through a reload too, until whoever
 * is left has said that they have it.
 */
export function useCurtained(connections: Connection[]) {
  const redraw = useRedraw();
  const sharedIn = useRef<string | null>(null);
  if (sharedIn.current === null) sharedIn.current = recall("shared_in") || "";
  const note = (game: string) => remember("shared_in", (sharedIn.current = game));

  const [game] = connections.map(({ view }) => view && inGame(view) && view.game).filter(Boolean);
  if (game && connections.length > 1 && sharedIn.current !== game) note(game);
  return {
    curtained: connections.length > 1 || game === sharedIn.current,
    onOwnerAlone() {
      note("");
      redraw();
    },
  };
}
