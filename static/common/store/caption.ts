// Which remark is on show. Each is shown once, for long enough to read, and only while the view has
// it: the table withdraws a remark as soon as it is no longer true.

import type { Remark, View } from "../generated/types";
import type { Ending } from "./ending";

export interface Caption {
  showing: Remark | null;
  changesIn: number;
  /** The latest remark, whether or not it still shows. */
  heard: Remark | null;
  endsAt: number;
}

export const CAPTION_MS = 5500;

export function captionAfter(last: Caption | null, remark: Remark | null, now: number): Caption {
  // One that was made before this page opened has had its moment.
  let { heard, endsAt } = last || { heard: remark, endsAt: now };
  if (!remark) endsAt = now;
  else if (!heard || heard.id !== remark.id) [heard, endsAt] = [remark, now + CAPTION_MS];
  const showing = now < endsAt ? heard : null;
  return { showing, changesIn: showing ? endsAt - now : Infinity, heard, endsAt };
}

/** A match's last word follows its ceremony. */
export const remarkOf = ({ remark, match }: View, ending: Ending | null): Remark | null =>
  ending && ending.part !== "standings" && match?.over ? null : remark;

/** If the latest to sit down is one of the cast. */
export function introductionOf({ seats }: View): Remark | null {
  const newest = seats.find(({ id }) => seats.every((other) => other.id <= id));
  if (!newest || !newest.who) return null;
  return { id: newest.id, key: `cast.${newest.who}.about`, speaker: newest.id, values: {} };
}
