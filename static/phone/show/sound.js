// The table's sound, on the one phone that makes it when there is no TV.

import { playSound } from "../../common/audio/speaker.js";
import { useSoundtrack } from "../../common/show/soundtrack.js";
import { useEffect } from "../../common/ui/preact.js";
import { reactionListeners } from "../device/lines.js";

/** @import { Shown } from "../../common/store/store.js" */

/** @param {{line: Shown & {online: boolean}}} props */
export function Sound({ line }) {
  useSoundtrack(line, line.online);
  useEffect(() => {
    const pop = () => playSound("reaction");
    reactionListeners.add(pop);
    return () => reactionListeners.delete(pop);
  }, []);
  return null;
}
