// A line that shows for a few seconds, and what the phone says to a screen reader.

import { createContext } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t, type Phrase } from "../../common/text/i18n";

const NOTE_MS = 4500;

/** The id tells a repeat from the one before. */
export type Message = { id: number; text: string };

let lastId = 0;
export const message = (text: string) => ({ id: ++lastId, text });

let show: (note: Message) => void;

/** Shows a line for a few seconds. */
export const tell = (text: string) => show(message(text));

/** The note, while a game's frame is to show it in a place of its own. */
export const NoteInFrame = createContext<Message | null>(null);

/** Call this in the one component that draws notes. */
export function useNote() {
  const [note, setNote] = useState<Message | null>(null);
  show = setNote;
  useEffect(() => {
    const timer = setTimeout(() => setNote(null), NOTE_MS);
    return () => clearTimeout(timer);
  }, [note]);
  return note;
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

/** A reader runs on into the next line unless this one ends in a stop. */
const withFullStop = (line: string) => (/[.!?…]$/.test(line) ? line : `${line}.`);

/** A log and not one line, so that a quick next turn does not cut off a verdict. */
export function Announcer({ phrases }: { phrases: Phrase[] }) {
  const [log, setLog] = useState<Message[]>([]);
  const text = phrases.map((phrase) => withFullStop(t(...phrase))).join(" ");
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
