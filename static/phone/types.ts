// What the phone's screens are drawn from.

import type { ComponentChildren, ComponentType } from "preact";
import type { Act, Command, Seat, View, You } from "../common/generated/types";
import type { Shown } from "../common/store/store";
import type { Story } from "./game/headline";

/** One person's view of the table, and their way to act on it. */
export interface Person extends Shown {
  online: boolean;
  /** Sends a command, and leaves its refusal to the caller. */
  act: Act;
  /** Sends a command, and shows its refusal. True if it was taken. */
  send: (command: Command) => Promise<boolean>;
}

/** Someone who has joined the table. */
export interface Guest extends Person {
  view: OwnView;
}

export type OwnView = View & { you: You };

/** All null on a phone that is one person's. */
export interface Sharing {
  /** While no hand is open: each person on this phone, without their cards. */
  sharers: Omit<Guest, "send">[] | null;
  /** Draws a button for each of them. */
  listSharers: ((phone: Phone) => ComponentChildren) | null;
  /** Closes the hand that is open. */
  putAway: (() => void) | null;
}

export interface Phone extends Person, Sharing {
  token: string;
  /** Online as far as the socket knows, but an answer is overdue. */
  doubtful: boolean;
  variant: Variant | null;
  /** Each person whom this screen speaks for: the phone's owner, or all of its `sharers`. */
  everyone: Guest[];
}

export interface Joined extends Phone {
  view: OwnView;
}

/** What a game other than the usual one changes on a phone. */
export interface Variant {
  /** Drawn throughout the game. Its children are the usual screen, which it may show. */
  Screen: ComponentType<{ phone: Joined; children: ComponentChildren }>;
  story: (phone: Phone) => Story;
  BesideSeat: ComponentType<{ seat: Seat; view: View }>;
}
