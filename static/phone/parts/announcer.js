// What the phone says without being looked at: to a screen reader, by vibrating, and in passing notes.

import { t } from "../../common/text/i18n.js";
import { html, useEffect, useLayoutEffect, useState } from "../../common/ui/preact.js";
import { spoken } from "../game/headline.js";

/** @import { Phone } from "../phone" */

const NOTE_MS = 4500;
const LINES_KEPT = 3;
const TURN_BUZZ_MS = [120, 80, 120];
const WINDOW_BUZZ_MS = [50];

/** @typedef {{id: number, text: string}} Message */

let lastId = 0;
/** @param {string} text */
const message = (text) => ({ id: ++lastId, text });

export function useNote() {
  const [note, setNote] = useState(/** @type {Message | null} */ (null));
  useEffect(() => {
    const timer = setTimeout(() => setNote(null), NOTE_MS);
    return () => clearTimeout(timer);
  }, [note]);
  return { note, tell: (/** @type {string} */ text) => setNote(message(text)) };
}

/** @param {{note: Message | null}} props */
export const Note = ({ note }) =>
  html`<div class="notes" role="status">
    ${note && html`<p class="note" key=${note.id}>${note.text}</p>`}
  </div>`;

/**
 * A log and not one line, so that a quick next turn does not cut off a verdict.
 * @param {{phone: Phone}} props
 */
export function Announcer({ phone }) {
  const [log, setLog] = useState(/** @type {Message[]} */ ([]));
  const text = spoken(phone)
    .map((line) => t(...line).replace(/([^.!?…])$/, "$1."))
    .join(" ");
  useLayoutEffect(() => {
    if (text) setLog((before) => [...before, message(text)].slice(-LINES_KEPT));
  }, [text]);
  useVibration(phone);

  return html`<div class="for-readers" role="log" aria-live="polite">
    ${log.map((line) => html`<p key=${line.id}>${line.text}</p>`)}
  </div>`;
}

/** @param {Phone} phone */
function useVibration({ view, prefers }) {
  const can = view.you ? view.you.can : [];
  const pattern = can.includes("play") ? TURN_BUZZ_MS : can.includes("challenge") && WINDOW_BUZZ_MS;
  useLayoutEffect(() => {
    if (pattern && prefers.vibrate && "vibrate" in navigator) navigator.vibrate(pattern);
  }, [pattern, view.turn]);
}
