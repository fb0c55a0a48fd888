// What passes over any screen of a phone with no TV: reactions, and the commentary's captions.

import { REACTIONS } from "../../common/art/reactions.js";
import { useEnding } from "../../common/show/running-order.js";
import { Caption, useRemark } from "../../common/table/caption.js";
import { t } from "../../common/text/i18n.js";
import { html, useEffect, useState } from "../../common/ui/preact.js";
import { reactionListeners } from "../device/lines.js";

/** @import { Reaction, View } from "../../common/link/view" */

const SHOWN_MS = 2400;
const MOST_SHOWN = 3;

let arrivals = 0;

/** @param {View} view Unspoiled. A remark on the result waits until the ending has told it. */
export function useTimelyRemark(view) {
  const ending = useEnding(view);
  return useRemark(ending && ending !== "standings" ? { ...view, remark: null } : view);
}

/** @param {{view: View}} props */
export function Murmur({ view }) {
  const remark = useTimelyRemark(view);
  const reactions = useReactions();
  return html`<div class="murmur table-pieces">
    ${remark && html`<${Caption} remark=${remark} view=${view} />`}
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
