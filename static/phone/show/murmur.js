// What passes over any screen of a phone with no TV: reactions, and the commentary's captions.

import { REACTIONS } from "../../common/art/reactions.js";
import { Caption } from "../../common/show/caption.js";
import { t } from "../../common/text/i18n.js";
import { html, useEffect, useState } from "../../common/ui/preact.js";
import { reactionListeners } from "../device/lines.js";

/** @import { Reaction } from "../../common/link/view" */
/** @import { Shown } from "../../common/store/store.js" */

const SHOWN_MS = 2400;
const MOST_SHOWN = 3;

let arrivals = 0;

/** @param {{shown: Shown}} props */
export function Murmur({ shown: { view, caption } }) {
  const reactions = useReactions();
  return html`<div class="murmur table-pieces">
    ${caption && html`<${Caption} remark=${caption} view=${view} />`}
    <ul class="cheers">
      ${reactions.map(
        ({ key, name, reaction }) =>
          html`<li key=${key}>
            <bdi>${name}</bdi>
            <span role="img" aria-label=${t(`reaction.${reaction}`)}>${REACTIONS[reaction]}</span>
          </li>`,
      )}
    </ul>
  </div>`;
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
