// What every part of the phone page is handed.

import type { Ack, Command, View, You } from "../common/link/view";

export type Preference = "fourColour" | "awake" | "vibrate" | "hidden";

export interface Phone {
  /** Without the pickup of a reveal whose verdict has not landed. */
  view: View;
  suspense: boolean;
  online: boolean;
  /** Online as far as the socket knows, but an answer is overdue. */
  doubtful: boolean;
  /** Send a command, and leave its refusal to the caller. */
  act: (command: Command) => Promise<Ack>;
  /** Send a command, and show its refusal. True if it was taken. */
  send: (command: Command) => Promise<boolean>;
  /** Show a line for a few seconds. */
  tell: (text: string) => void;
  /** Show a sheet in place of any other. It gets `phone` as well as `props`. */
  open: (sheet: Function, props?: object) => void;
  close: () => void;
  prefers: Record<Preference, boolean>;
  toggle: (preference: Preference) => void;
}

export interface Joined extends Phone {
  view: View & { you: You };
}

/** A catalogue key and its values. */
export type Line = [key: string, values?: Record<string, unknown>];
