// What a phone with no TV passes on from the room: reactions, and the commentary's captions.

import { REACTIONS } from "../../common/art/reactions";
import { Caption } from "../../common/show/caption";
import { t } from "../../common/text/i18n";
import { useEffect, useState } from "preact/hooks";
import { reactionListeners } from "../device/lines";

import type { Reaction } from "../../common/link/view";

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
