// What every screen of the TV is drawn from.

import { Act, Refusal, View } from "../common/link/view";

export interface Network {
  origin: string;
  local: boolean;
  choices: { address: string; adapter: string }[];
  problem: "no_network" | "container" | "loopback" | null;
  wifi: string | null;
  /** Added by the page: how often it has changed the network, so that images load afresh. */
  changes: number;
}

export type ChangeNetwork = (change: object) => Promise<Refusal | null>;

export interface Show {
  /** During a reveal's suspense, without the pickup. */
  view: View;
  suspense: boolean;
  /** The last view of the moment just before this one, if this page saw it. */
  before: View | null;
  /** `performance.now()` when this page first saw this moment. */
  seenAt: number;
  online: boolean;
  act: Act;
  /** Null until the server has first answered. */
  network: Network | null;
  changeNetwork: ChangeNetwork;
}

/** A place on the frame, in rem from its top left corner. */
export interface Point {
  x: number;
  y: number;
}
