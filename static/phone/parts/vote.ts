// A vote to go on without a silent host. A shared phone answers for all of its people at once.

import { t, type Phrase } from "../../common/text/i18n";
import type { Joined } from "../types";

/** Null unless someone on this phone has a say. */
export function voteOn({ view: { votes, not_yet, seats }, everyone }: Joined) {
  const voters = everyone.filter(({ view: { you } }) => you.voted || you.can.includes("vote"));
  if (!votes || voters.length === 0) return null;
  const answer = (yes: boolean) => ({
    label: t(yes ? `vote.${votes.to}` : "vote.not_yet"),
    kind: yes ? "gold" : "",
    pressed: voters.every(({ view: { you } }) => (yes ? you.voted : not_yet.includes(you.id))),
    onClick: () => voters.forEach(({ send }) => send({ do: "vote", yes, teach: true })),
  });
  const unready = seats.filter(({ id }) => not_yet.includes(id)).map(({ name }) => name);
  const lines: Phrase[] = [[`vote.${votes.to}.about`, { ...votes }]];
  if (unready.length) lines.push(["vote.unready", { name: unready.join(", ") }]);
  else if (votes.count) lines.push([votes.count === 1 ? "vote.lone" : "vote.silent"]);
  return { lines, buttons: [answer(false), answer(true)] };
}
