// What is at stake between the games of a match, judged from its standings.

import type { Match } from "../generated/types";
import type { Key } from "../text/i18n";

type Stake = { key: Key; name?: string; count?: number };

const CLOSE = 3;

/** After at least one game. */
export function stakeOf({ standings, hopefuls }: Match): Stake | null {
  const [first, second, third] = standings;
  if (!third) return null;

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
