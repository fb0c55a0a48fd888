// A line that shows for a few seconds.

import { html, useEffect, useState } from "../../common/ui/preact.js";

const NOTE_MS = 4500;

/** @typedef {{id: number, text: string}} Message The id tells a repeat from the one before. */

let lastId = 0;
/** @param {string} text */
export const message = (text) => ({ id: ++lastId, text });

export function useNote() {
  const [note, setNote] = useState(/** @type {Message | null} */ (null));
  useEffect(() => {
    const timer = setTimeout(() => setNote(null), NOTE_MS);
    return () => clearTimeout(timer);
  }, [note]);
  return { note, tell: (/** @type {string} */ text) => setNote(message(text)) };
}

/** @param {{note: Message | null, isPlaced: boolean}} props A screen may show it in a place of its own. */
export const Note = ({ note, isPlaced }) =>
  html`<div class="notes" role="status">
    ${note && html`<p class=${isPlaced ? "for-readers" : "note"} key=${note.id}>${note.text}</p>`}
  </div>`;
