// A vote to go on without a silent host. A shared phone answers for all of its people at once.

import { t } from "../../common/text/i18n.js";

/** @import { Joined, Line } from "../phone" */

/** @param {Joined} phone Null unless someone on this phone has a say. */
export function voteOn({ view: { votes, not_yet, seats }, everyone }) {
  const voters = everyone.filter(({ view: { you } }) => you.voted || you.can.includes("vote"));
  if (!votes || voters.length === 0) return null;
  /** @param {boolean} yes */
  const answer = (yes) => ({
    label: t(yes ? `vote.${votes.to}` : "vote.not_yet"),
    kind: yes ? "gold" : "",
    pressed: voters.every(({ view: { you } }) => (yes ? you.voted : not_yet.includes(you.id))),
    onClick: () => voters.forEach(({ send }) => send({ do: "vote", yes })),
  });
  const unready = seats.filter(({ id }) => not_yet.includes(id)).map(({ name }) => name);
  /** @type {Line[]} */
  const lines = [[`vote.${votes.to}.about`, { ...votes }]];
  if (unready.length) lines.push(["vote.unready", { name: unready.join(", ") }]);
  else if (votes.count) lines.push(["vote.silent"]);
  return { lines, buttons: [answer(false), answer(true)] };
}
