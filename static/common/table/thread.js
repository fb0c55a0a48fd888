// The last few claims and calls, which stay readable however quickly the table plays.

import { Character } from "../art/character.js";
import { t } from "../text/i18n.js";
import { claimText } from "../text/words.js";
import { html } from "../ui/preact.js";

/** @import { PastTurn, View } from "../link/view" */
/** @typedef {{key: string, seat: number, kind: string, text: string}} Entry */

const SHOWN = 3;

/** @param {{view: View}} props Oldest first. */
export function Thread({ view }) {
  const entries = /** @type {Entry[]} */ ([]).concat(...view.recent.map(entriesOf));
  return html`<ol class="table-thread" aria-label=${t("table.thread")}>
    ${entries.slice(-SHOWN).map(
      ({ key, seat, kind, text }) => html`<li key=${key} data-kind=${kind}>
        <${Character} character=${view.seats[seat].character} />
        <div>
          <p class="table-clipped"><bdi>${view.seats[seat].name}</bdi></p>
          <p class="table-clipped table-entry">${text}</p>
        </div>
      </li>`,
    )}
  </ol>`;
}

/**
 * @param {PastTurn} past
 * @returns {Entry[]}
 */
function entriesOf({ turn, seat, rank, count, challenger, lie }) {
  const key = String(turn);
  if (rank === null) return [{ key, seat, kind: "pass", text: t("table.passed") }];
  const claim = { key, seat, kind: lie ? "lie" : "claim", text: claimText(count, rank) };
  if (challenger === null) return [claim];
  const kind = lie ? "caught" : "wrong";
  return [claim, { key: `${key} call`, seat: challenger, kind, text: t(`table.thread.${kind}`) }];
}
