// Whether someone other than its owner may be holding this phone. While that is so, no hand is drawn
// but through a curtain. The root asks nothing else, so no way in or out of sharing can skip it.

import { useRef, useState } from "../../common/ui/preact.js";
import { recall, remember } from "../../common/ui/settings.js";
import { inGame } from "../standing.js";

/** @import { Line } from "./lines.js" */

/**
 * A phone that stops being shared during a game stays curtained, through a reload too, until whoever
 * is left has said that they have it.
 * @param {Line[]} lines
 */
export function useCurtained(lines) {
  const [, setReturns] = useState(0);
  const sharedIn = useRef(/** @type {string | null} */ (null));
  if (sharedIn.current === null) sharedIn.current = recall("shared_in") || "";
  /** @param {string} game */
  const note = (game) => remember("shared_in", (sharedIn.current = game));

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
