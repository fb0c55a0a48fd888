// What every screen of the TV is drawn from.

import type { ComponentType } from "preact";
import type { Act, Network, Refusal } from "../common/generated/types";
import type { Shown } from "../common/store/store";

export type TvPanel = ComponentType<{ show: Show; onClose: () => void }>;

export type ChangeNetwork = (change: object) => Promise<Refusal | null>;

export interface Show extends Shown {
  online: boolean;
  act: Act;
  /** Null until the server has first answered. */
  network: Network | null;
  changeNetwork: ChangeNetwork;
  /** Show a panel until it is closed, whatever the table does.  */
  open: (panel: TvPanel) => void;
}
