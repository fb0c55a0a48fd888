// What every screen of the TV is drawn from.

import { Act, Refusal, Remark } from "../common/link/view";
import { Beat } from "../common/table/beat.js";

export interface Network {
  origin: string;
  local: boolean;
  choices: { address: string; adapter: string }[];
  problem: "no_network" | "container" | "loopback" | null;
  wifi: string | null;
  wifi_locked: boolean;
  revision: string;
}

export interface OpenTable {
  table: string;
  host: string | null;
  people: number;
  seats_free: number;
}

export type ChangeNetwork = (change: object) => Promise<Refusal | null>;

export interface Show extends Beat {
  online: boolean;
  /** The one on show, which may have left the view already. */
  remark: Remark | null;
  act: Act;
  /** Null until the server has first answered. */
  network: Network | null;
  changeNetwork: ChangeNetwork;
}
