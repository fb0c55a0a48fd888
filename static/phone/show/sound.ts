// The table's sound, on the one phone that makes it when there is no TV.

import { playSound } from "../../common/audio/speaker";
import { useSoundtrack } from "../../common/show/soundtrack";
import { useEffect } from "preact/hooks";
import { reactionListeners } from "../device/lines";

import type { Shown } from "../../common/store/store";

export function Sound({ line }: { line: Shown & { online: boolean } }) {
  useSoundtrack(line, line.online);
  useEffect(() => {
    const pop = () => playSound("reaction");
    reactionListeners.add(pop);
    return () => reactionListeners.delete(pop);
  }, []);
  return null;
}
