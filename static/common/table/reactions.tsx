// Reactions from phones, which pop up at whoever sent them.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { EMOJI } from "../art/drawing";
import { playSound } from "../audio/speaker";
import type { Reaction } from "../generated/types";
import { t } from "../text/i18n";
import "./reactions.css";

const SHOWN_MS = 2400;

const listeners = new Set<(reaction: Reaction) => void>();
let arrivals = 0;

export function showReaction(reaction: Reaction) {
  playSound("reaction");
  listeners.forEach((listener) => listener(reaction));
}

/**
 * The latest reaction from one seat, or with `seat` null from the audience.
 * The children come and go with it.
 */
export function ReactionOf({
  seat,
  children,
}: {
  seat: number | null;
  children?: ComponentChildren;
}) {
  const [latest, setLatest] = useState<{ id: Reaction["reaction"]; key: number } | null>(null);
  useLayoutEffect(() => {
    let timer = 0;
    const listener = (arrived: Reaction) => {
      if (arrived.seat !== seat) return;
      setLatest({ id: arrived.reaction, key: ++arrivals });
      clearTimeout(timer);
      timer = setTimeout(() => setLatest(null), SHOWN_MS);
    };
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, [seat]);
  if (!latest) return null;

  const label = t(`reaction.${latest.id}`);
  return (
    <span key={latest.key} class="table-reaction" role="img" aria-label={label}>
      {EMOJI[latest.id]}
      {children}
    </span>
  );
}
