// What the phone says to a screen reader.

import { t } from "../../common/text/i18n.js";
import { html, useLayoutEffect, useState } from "../../common/ui/preact.js";
import { spoken } from "../board/headline.js";
import { message } from "./note.js";

/** @import { Phone } from "../phone" */
/** @import { Message } from "./note.js" */

const LINES_KEPT = 3;

/** @param {string} line A reader runs on into the next line unless this one ends in a stop. */
const withFullStop = (line) => (/[.!?…]$/.test(line) ? line : `${line}.`);

/**
 * A log and not one line, so that a quick next turn does not cut off a verdict.
 * @param {{phone: Phone}} props
 */
export function Announcer({ phone }) {
  const [log, setLog] = useState(/** @type {Message[]} */ ([]));
  const text = spoken(phone)
    .map((line) => withFullStop(t(...line)))
    .join(" ");
  useLayoutEffect(() => {
    if (text) setLog((before) => [...before, message(text)].slice(-LINES_KEPT));
  }, [text]);

  return html`<div class="for-readers" role="log" aria-live="polite">
    ${log.map((line) => html`<p key=${line.id}>${line.text}</p>`)}
  </div>`;
}
