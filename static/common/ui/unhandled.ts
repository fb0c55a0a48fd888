// The end of a `switch` that must cover every case.

/** tsc refuses this call for as long as a case is missing, and the lint asks every `switch` for it. */
export function unhandled(value: never): never {
  throw new Error(`No case handles ${JSON.stringify(value)}`);
}
