// Which ranks matter to a hand (those that may be claimed, the one that a pick suggests, and those
// that are due), and the keys that choose among them.

import { t } from "../../common/text/i18n";
import { rankMark, rankPlural } from "../../common/text/words";
import type { OwnView } from "../types";
import type { Choice } from "./choice";

/** With more to choose from than this, any rank will do. */
export const FEW = 3;

/** Nothing until you may play, or play ahead. */
export function claimable({ you, phase, to_play, ranks, next_ranks }: OwnView) {
  if (you.can.includes("play_next")) return next_ranks;
  return phase === "play" && to_play === you.seat ? ranks : [];
}

/**
 * The rank that most of the picked cards are, and of two the one picked first. For a plain lie it is
 * the rank held most, which the others are least able to doubt.
 * @param ranks Those that may be claimed.
 * @param picked In the order of picking.
 */
export function proposed(ranks: string[], picked: string[], hand: string[]) {
  if (ranks.length === 1) return ranks[0];
  if (ranks.length === 0 || picked.length === 0) return null;
  const honest = picked.map(([rank]) => rank).filter((rank) => ranks.includes(rank));
  if (honest.length) return commonest(honest, picked);
  // A tie falls by the hand, which nobody else knows: a fixed choice would tell a table of the lie.
  const start =
    Array.from(hand.join("")).reduce((sum, each) => sum + each.charCodeAt(0), 0) % ranks.length;
  return commonest([...ranks.slice(start), ...ranks.slice(0, start)], hand);
}

/** Of equals, the first. */
function commonest(ranks: string[], cards: string[]): string {
  const counts = ranks.map((rank) => cards.filter((card) => card[0] === rank).length);
  return ranks[counts.indexOf(Math.max(...counts))];
}

/**
 * By rank, whether it is for the play that can be made now or for your next. A joker's rank is "X".
 * @param rank The one that will be claimed.
 */
export function dueRanks(
  view: OwnView,
  rank: string | null,
): Record<string, "now" | "next" | undefined> {
  const ranks = claimable(view);
  const now = ranks.length && ranks.length <= FEW ? ranks : rank ? [rank] : [];
  const coming = view.you.beginner ? [] : view.you.coming;
  const next = coming.find((each) => !now.includes(each)) || rankOfThePile(view);
  const due: ReturnType<typeof dueRanks> = next ? { [next]: "next" } : {};
  for (const each of now.length ? [...now, "X"] : []) due[each] = "now";
  return due;
}

/** Where everyone claims the same rank, it is known ahead. */
function rankOfThePile({ rules, claim, ranks, phase }: OwnView) {
  if (rules.order !== "same" || phase === "reveal") return null;
  return claim ? claim.rank : ranks.length === 1 && ranks[0];
}

export const RankKeys = ({ choice: { ranks, rank, chooseRank } }: { choice: Choice }) => (
  <div class="ranks" role="group" aria-label={t("ranks.choose")}>
    {ranks.map((each) => (
      <button
        key={each}
        class="shout"
        data-rank={each}
        aria-label={`${rankMark(each)}, ${rankPlural(each)}`}
        aria-pressed={each === rank}
        onClick={() => chooseRank(each)}
      >
        {rankMark(each)}
      </button>
    ))}
  </div>
);
