// What the phone says to a screen reader.

import { t } from "../../common/text/i18n";
import { useLayoutEffect, useState } from "preact/hooks";
import { spoken } from "../board/headline";
import { message } from "./note";

import type { Phone } from "../phone";
import type { Message } from "./note";

const LINES_KEPT = 3;

/** @param line A reader runs on into the next line unless this one ends in a stop. */
const withFullStop = (line: string) => (/[.!?…]$/.test(line) ? line : `${line}.`);

/** A log and not one line, so that a quick next turn does not cut off a verdict. */
export function Announcer({ phone }: { phone: Phone }) {
  const [log, setLog] = useState<Message[]>([]);
  const text = spoken(phone)
    .map((line) => withFullStop(t(...line)))
    .join(" ");
  useLayoutEffect(() => {
    if (text) setLog((before) => [...before, message(text)].slice(-LINES_KEPT));
  }, [text]);

  return (
    <div class="for-readers" role="log" aria-live="polite">
      {log.map((line) => (
        <p key={line.id}>{line.text}</p>
      ))}
    </div>
  );
}
