// The door that the server draws for a new phone. It stays until the page has something to show.

export interface Typing {
  name: string;
  /** Where the caret is, if the field has the focus. */
  caret: number | null;
  tapped: string | undefined;
}

/** Removes it, and gives what was done in it. Null if there is none. */
export function takeEarlyDoor(): Typing | null {
  const door = document.getElementById("early-door");
  if (!door) return null;
  const field = door.querySelector("input")!;
  const caret = document.activeElement === field ? field.selectionStart : null;
  // Only after the new field has the focus, or a phone would put its keyboard away.
  Promise.resolve().then(() => door.remove());
  door.id = "";
  return { name: field.value, caret, tapped: door.dataset.tapped };
}
