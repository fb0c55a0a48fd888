// Small helpers that belong to no one subject.

import type { ComponentChildren } from "preact";

/** A class attribute from the names that apply. */
export const classes = (...names: ComponentChildren[]) => names.filter(Boolean).join(" ");

/** tsc refuses this call for as long as a case is missing, and the lint asks every `switch` for it. */
export function unhandled(value: never): never {
  throw new Error(`No case handles ${JSON.stringify(value)}`);
}

export const keysOf = <Name extends string>(record: Record<Name, unknown>) =>
  Object.keys(record) as Name[];
