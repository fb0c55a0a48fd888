// A line that shows for a few seconds.

import { useEffect, useState } from "preact/hooks";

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
