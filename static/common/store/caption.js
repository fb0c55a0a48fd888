// Which remark is on show. Each is shown once, for long enough to read, and only while the view has
// it: the table withdraws a remark as soon as it is no longer true.

/** @import { Remark, View } from "../link/view" */
/** @import { Ending } from "./ending.js" */

/**
 * @typedef {object} Caption
 * @property {Remark | null} showing
 * @property {number} changesIn
 * @property {Remark | null} heard The latest remark, whether or not it still shows.
 * @property {number} endsAt
 */

export const CAPTION_MS = 5500;

/** @type {(last: Caption | null, remark: Remark | null, now: number) => Caption} */
export function captionAfter(last, remark, now) {
  // One that was made before this page opened has had its moment.
  let { heard, endsAt } = last || { heard: remark, endsAt: now };
  if (!remark) endsAt = now;
  else if (!heard || heard.id !== remark.id) [heard, endsAt] = [remark, now + CAPTION_MS];
  const showing = now < endsAt ? heard : null;
  return { showing, changesIn: showing ? endsAt - now : Infinity, heard, endsAt };
}

/** @type {(view: View, ending: Ending | null) => Remark | null} A match's last word follows its ceremony. */
export const remarkOf = ({ remark, match }, ending) =>
  ending && ending.part !== "standings" && match && match.over ? null : remark;

/** @type {(view: View) => Remark | null} If the latest to sit down is one of the cast. */
export function introductionOf({ seats }) {
  const newest = seats.find(({ id }) => seats.every((other) => other.id <= id));
  if (!newest || !newest.who) return null;
  return { id: newest.id, key: `cast.${newest.who}.about`, speaker: newest.id, values: {} };
}
