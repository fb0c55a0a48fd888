// What every part of the phone page is handed.

import type { Ack, Command, Seat, View, You } from "../common/generated/types";
import type { Shown } from "../common/store/store";
import type { Story } from "./game/headline";
import type { Message } from "./parts/note";

export type Preference = "fourColour" | "awake" | "vibrate" | "hidden";

/** What is the same for everyone who plays on this phone. */
export interface Device {
  prefers: Record<Preference, boolean>;
  toggle: (preference: Preference) => void;
  addSomeone: () => void;
  /** From now on the phone is this token's alone. */
  belongTo: (token: string) => void;
  /** On a shared phone while no hand is open, the line of each of its people, without their cards. */
  sharers: Pick<Joined, "view" | "online" | "act">[] | null;
  /** On a shared phone, draws the list of its people. */
  household: ((phone: Phone) => unknown) | null;
  /** On a shared phone, closes the hand that is open. */
  putAway: (() => void) | null;
  /** The screen that stays up in place of the one that the table calls for, if any. */
  kept: { type: Function; props?: object } | null;
  /** Keep a screen up, whoever holds the phone, until it is let go or `stays` says no. */
  keep: (screen: { type: Function; props?: object }, stays?: (now: Shown) => boolean) => void;
  letGo: () => void;
}

/** What a game other than the usual one changes on a phone. */
export interface Variant {
  /** Drawn throughout the game, in place of the `usual` screen, which it may draw in its turn. */
  Screen: (props: { phone: Joined; usual: { type: Function; props: object } }) => unknown;
  story: (phone: Phone) => Story;
  BesideSeat: (props: { seat: Seat }) => unknown;
  /** Its catalogue keys for letting a play go, being out, and ending early: before, and after. */
  keys: Record<"allow" | "out" | "end" | "ended", string>;
}

export interface Phone extends Device, Shown {
  token: string;
  variant: Variant | null;
  online: boolean;
  /** Online as far as the socket knows, but an answer is overdue. */
  doubtful: boolean;
  /** Send a command, and leave its refusal to the caller. */
  act: (command: Command) => Promise<Ack>;
  /** Send a command, and show its refusal. True if it was taken. */
  send: (command: Command) => Promise<boolean>;
  /** This phone as each person whom its screen speaks for: its owner, or all of the `sharers`. */
  everyone: Joined[];
  /** Show a line for a few seconds. */
  tell: (text: string) => void;
  /** Show a sheet over this screen, in place of any other. It gets `phone` as well as `props`. */
  open: (sheet: Function & { preload?: () => Promise<boolean> }, props?: object) => void;
  close: () => void;
  /** The line that was told, if a game's frame is to show it. */
  note: Message | null;
}

export interface Joined extends Phone {
  view: View & { you: You };
}

/** A catalogue key and its values. */
export type Line = [key: string, values?: Record<string, unknown>];
