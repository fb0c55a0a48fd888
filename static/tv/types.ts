// What every screen of the TV is drawn from.

import type { Act, Refusal } from "../common/generated/types";
import type { Shown } from "../common/store/store";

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
  places_free: number;
}

export type ChangeNetwork = (change: object) => Promise<Refusal | null>;

export interface Show extends Shown {
  online: boolean;
  act: Act;
  /** Null until the server has first answered. */
  network: Network | null;
  changeNetwork: ChangeNetwork;
  /** Show a panel until it is closed, whatever the table does. It gets `show` and `onClose`. */
  open: (panel: Function) => void;
}
