// Reactions from phones, which pop up at whoever sent them.

import { t } from "../text/i18n.js";
import { REACTIONS } from "../art/reactions.js";
import { html, useLayoutEffect, useState } from "../ui/preact.js";
import { playSound } from "../audio/speaker.js";

/** @import { Reaction } from "../link/view" */

const SHOWN_MS = 2400;

/** @type {Set<(reaction: Reaction) => void>} */
const listeners = new Set();
let arrivals = 0;

/** @param {Reaction} reaction */
export function showReaction(reaction) {
  playSound("reaction");
  listeners.forEach((listener) => listener(reaction));
}

/**
 * The latest reaction from one seat, or with `seat` null from the audience.
 * @param {{seat: number | null, children?: unknown}} props The children come and go with it.
 */
export function ReactionOf({ seat, children }) {
  const [latest, setLatest] = useState(/** @type {{id: string, key: number} | null} */ (null));
  useLayoutEffect(() => {
    let timer = 0;
    /** @param {Reaction} arrived */
    const listener = (arrived) => {
      if (arrived.seat !== seat) return;
      setLatest({ id: arrived.reaction, key: ++arrivals });
      clearTimeout(timer);
      timer = setTimeout(() => setLatest(null), SHOWN_MS);
    };
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, [seat]);
  if (!latest) return null;
  const emoji = /** @type {Record<string, string>} */ (REACTIONS)[latest.id];
  const label = t(`reaction.${latest.id}`);
  return html`<span key=${latest.key} class="table-reaction" role="img" aria-label=${label}>
    ${emoji}${children}
  </span>`;
}
