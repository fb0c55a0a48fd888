// What a phone with no TV passes on from the room: reactions, and the commentary's captions.

import { REACTIONS } from "../../common/art/reactions.js";
import { Caption } from "../../common/show/caption.js";
import { t } from "../../common/text/i18n.js";
import { html, useEffect, useState } from "../../common/ui/preact.js";
import { reactionListeners } from "../device/lines.js";

/** @import { Reaction } from "../../common/link/view" */

const SHOWN_MS = 2400;
const MOST_SHOWN = 3;

let arrivals = 0;

/** @param {Parameters<typeof Caption>[0]} props It fills a row that its screen keeps for it. */
export const Remark = (props) =>
  html`<div class="remark table-pieces"><${Caption} ...${props} /></div>`;

/** They stand in the top bar, in place of the owner's own name. */
export function Cheers() {
  return html`<ul class="cheers">
    ${useReactions().map(
      ({ key, name, reaction }) =>
        html`<li key=${key}>
          <span role="img" aria-label=${t(`reaction.${reaction}`)}>${REACTIONS[reaction]}</span>
          <bdi>${name}</bdi>
        </li>`,
    )}
  </ul>`;
}

function useReactions() {
  const [shown, setShown] = useState(/** @type {(Reaction & {key: number})[]} */ ([]));
  useEffect(() => {
    /** @param {Reaction} reaction */
    const show = (reaction) => {
      const key = ++arrivals;
      setShown((before) => [...before, { ...reaction, key }].slice(-MOST_SHOWN));
      setTimeout(() => setShown((before) => before.filter((each) => each.key !== key)), SHOWN_MS);
    };
    reactionListeners.add(show);
    return () => reactionListeners.delete(show);
  }, []);
  return shown;
}
