// The table's sound, on the one phone that makes it when there is no TV.

import { playSound } from "../../common/audio/speaker.js";
import { useSoundtrack } from "../../common/show/soundtrack.js";
import { useBeat } from "../../common/table/beat.js";
import { useEffect } from "../../common/ui/preact.js";
import { reactionListeners } from "../device/lines.js";
import { useTimelyRemark } from "./murmur.js";

/** @import { View } from "../../common/link/view" */

/** @param {{latest: View, online: boolean}} props */
export function Sound({ latest, online }) {
  const beat = useBeat(latest);
  useSoundtrack(beat, useTimelyRemark(beat.view), online);
  useEffect(() => {
    const pop = () => playSound("reaction");
    reactionListeners.add(pop);
    return () => reactionListeners.delete(pop);
  }, []);
  return null;
}
