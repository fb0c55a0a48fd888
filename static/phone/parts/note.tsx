// A line that shows for a few seconds, and what the phone says to a screen reader.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../common/text/i18n";
import { useLayoutEffect, useState } from "preact/hooks";
import { spoken } from "../game/headline";
import { message } from "./note";
import type { Phone } from "../types";
import type { Message } from "./note";

const NOTE_MS = 4500;

/** The id tells a repeat from the one before. */
export type Message = { id: number; text: string };

let lastId = 0;
export const message = (text: string) => ({ id: ++lastId, text });

export function useNote() {
  const [note, setNote] = useState<Message | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setNote(null), NOTE_MS);
    return () => clearTimeout(timer);
  }, [note]);
  return { note, tell: (text: string) => setNote(message(text)) };
}

/** A screen may show it in a place of its own. */
export const Note = ({ note, isPlaced }: { note: Message | null; isPlaced: boolean }) => (
  <div class="notes" role="status">
    {note && (
      <p class={isPlaced ? "for-readers" : "note"} key={note.id}>
        {note.text}
      </p>
    )}
  </div>
);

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
