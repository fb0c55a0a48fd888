// Reactions from phones, which pop up at whoever sent them.

import { t } from "../text/i18n";
import { REACTIONS } from "../art/reactions";
import { useLayoutEffect, useState } from "preact/hooks";
import { playSound } from "../audio/speaker";

import type { Reaction } from "../generated/types";

const SHOWN_MS = 2400;

const listeners: Set<(reaction: Reaction) => void> = new Set();
let arrivals = 0;

export function showReaction(reaction: Reaction) {
  playSound("reaction");
  listeners.forEach((listener) => listener(reaction));
}

/**
 * The latest reaction from one seat, or with `seat` null from the audience.
 * The children come and go with it.
 */
export function ReactionOf({ seat, children }: { seat: number | null; children?: unknown }) {
  const [latest, setLatest] = useState<{ id: string; key: number } | null>(null);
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
  const emoji = (REACTIONS as Record<string, string>)[latest.id];
  const label = t(`reaction.${latest.id}`);
  return (
    <span key={latest.key} class="table-reaction" role="img" aria-label={label}>
      {emoji}
      {children}
    </span>
  );
}
