// What is at stake between the games of a match, judged from its standings.

import type { Match, MatchStanding } from "../generated/types";
import type { Key } from "../text/i18n";

type Stake = { key: Key; name?: string; count?: number };

const CLOSE = 3;
const FOR_GOING_OUT = 2;
const IN_THE_FINAL = 2;

/**
 * After at least one game.
 * @param seated The ids of those who will play next.
 */
export function stakeOf({ standings, final }: Match, seated: number[]): Stake | null {
  const [first, second, third] = standings;
  if (!third) return null;
  const hopefuls = standings.filter((each) => final && canWin(each, standings, seated));
  if (hopefuls.length > 1) {
    return hopefuls.length === standings.length
      ? { key: "match.stake.anyone" }
      : { key: "match.stake.hopefuls", count: hopefuls.length };
  }
  if (first.points === second.points) return { key: "match.stake.level", count: first.points };
  const spread = first.points - third.points;
  if (spread <= CLOSE) return { key: "match.stake.top_three", count: spread };
  return { key: "match.stake.lead", name: first.name, count: first.points - second.points };
}

/** Whether winning the final can give them the most points: their best rival comes last, and so on. */
function canWin(hopeful: MatchStanding, standings: MatchStanding[], seated: number[]): boolean {
  if (!seated.includes(hopeful.id)) return false;
  const rivals = standings.filter((each) => each !== hopeful);
  const playing = rivals.filter(({ id }) => seated.includes(id));
  const best = hopeful.points + IN_THE_FINAL * (playing.length + FOR_GOING_OUT);
  return rivals.every(
    (rival) => rival.points + IN_THE_FINAL * Math.max(0, playing.indexOf(rival)) < best,
  );
}
