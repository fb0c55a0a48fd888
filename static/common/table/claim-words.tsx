// Claims and the ranks that are due, as headlines that a child can read.

import { hasText, rich, t } from "../text/i18n";
import { RANKS, capitalised, claimText, rankMark, rankPlural } from "../text/words";

/** As in "three queens". A number card is shown by its figure, since "one two" reads as counting. */
export function claimWords({ count, rank }: { count: number; rank: string }): unknown[] {
  if ("AJQK".includes(rank)) return [claimText(count, rank)];
  const number = hasText(`number.${count}`) ? t(`number.${count}`) : count;
  const figure = <b class="table-figure">{rankMark(rank)}</b>;
  return rich("table.figures", { count, number, rank: figure }).filter(Boolean);
}

export function claimHeadline(claim: { count: number; rank: string }) {
  const [first, ...rest] = claimWords(claim);
  return [capitalised(String(first)), ...rest];
}

/** @param ranks What may be claimed, as in "sevens" or "6, 7 or 8". */
export function ranksText(ranks: string[]) {
  if (ranks.length === 1) return rankPlural(ranks[0]);
  if (ranks.length === RANKS.length) return t("table.any_rank");
  const marks = ranks.map(rankMark);
  return t("table.either", {
    others: marks.slice(0, -1).join(", "),
    last: marks[marks.length - 1],
  });
}
