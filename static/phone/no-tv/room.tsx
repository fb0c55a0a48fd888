// What a phone with no TV passes on from the room: reactions, captions and the table's sound.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { EMOJI } from "../../common/art/drawing";
import { useSoundtrack } from "../../common/audio/soundtrack";
import { playSound } from "../../common/audio/speaker";
import type { Reaction } from "../../common/generated/types";
import type { Shown } from "../../common/store/store";
import { Caption } from "../../common/table/caption";
import { t } from "../../common/text/i18n";
import { reactionListeners } from "../device/connections";
import "./no-tv.css";

const SHOWN_MS = 2400;
const MOST_SHOWN = 3;

let arrivals = 0;

/** It fills a row that its screen keeps for it. */
export const Remark = (props: Parameters<typeof Caption>[0]) => (
  <div class="remark table-pieces">
    <Caption {...props} />
  </div>
);

/** They stand in the top bar, in place of the owner's own name. A claimant's are on their face. */
export function Cheers({ besides }: { besides?: number }) {
  const others = useReactions().filter(({ seat }) => seat !== besides);
  return (
    <ul class="cheers">
      {others.map(({ key, name, reaction }) => (
        <li key={key}>
          <span role="img" aria-label={t(`reaction.${reaction}`)}>
            {EMOJI[reaction]}
          </span>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

export function useReactions() {
  const [shown, setShown] = useState<(Reaction & { key: number })[]>([]);
  useLayoutEffect(() => {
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

export function TableSound({ connection }: { connection: Shown & { online: boolean } }) {
  useSoundtrack(connection, connection.online);
  useEffect(() => {
    const pop = () => playSound("reaction");
    reactionListeners.add(pop);
    return () => reactionListeners.delete(pop);
  }, []);
  return null;
}
