// What a phone with no TV passes on from the room: reactions, captions and the table's sound.

import { REACTIONS } from "../../common/art/reactions";
import { Caption } from "../../common/table/caption";
import { t } from "../../common/text/i18n";
import { useEffect, useState } from "preact/hooks";
import { reactionListeners } from "../device/connections";
import type { Reaction } from "../../common/generated/types";
import { playSound } from "../../common/audio/speaker";
import { useSoundtrack } from "../../common/audio/soundtrack";
import { useEffect } from "preact/hooks";
import { reactionListeners } from "../device/connections";
import type { Shown } from "../../common/store/store";

const SHOWN_MS = 2400;
const MOST_SHOWN = 3;

let arrivals = 0;

/** @param props It fills a row that its screen keeps for it. */
export const Remark = (props: Parameters<typeof Caption>[0]) => (
  <div class="remark table-pieces">
    <Caption {...props} />
  </div>
);

/** They stand in the top bar, in place of the owner's own name. */
export function Cheers() {
  return (
    <ul class="cheers">
      {useReactions().map(({ key, name, reaction }) => (
        <li key={key}>
          <span role="img" aria-label={t(`reaction.${reaction}`)}>
            {REACTIONS[reaction]}
          </span>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

function useReactions() {
  const [shown, setShown] = useState<(Reaction & { key: number })[]>([]);
  useEffect(() => {
    const show = (reaction: Reaction) => {
      const key = ++arrivals;
      setShown((before) => [...before, { ...reaction, key }].slice(-MOST_SHOWN));
      setTimeout(() => setShown((before) => before.filter((each) => each.key !== key)), SHOWN_MS);
    };
    reactionListeners.add(show);
    return () => reactionListeners.delete(show);
  }, []);
  return shown;
}

export function Sound({ line }: { line: Shown & { online: boolean } }) {
  useSoundtrack(line, line.online);
  useEffect(() => {
    const pop = () => playSound("reaction");
    reactionListeners.add(pop);
    return () => reactionListeners.delete(pop);
  }, []);
  return null;
}
