// Claims and the ranks that are due, as headlines that a child can read.

import { hasText, rich, t } from "../text/i18n.js";
import { RANKS, capitalised, claimText, rankMark, rankPlural } from "../text/words.js";
import { html } from "../ui/preact.js";

/**
 * As in "three queens". A number card is shown by its figure, since "one two" reads as counting.
 * @param {{count: number, rank: string}} claim
 * @returns {unknown[]}
 */
export function claimWords({ count, rank }) {
  if ("AJQK".includes(rank)) return [claimText(count, rank)];
  const number = hasText(`number.${count}`) ? t(`number.${count}`) : count;
  const figure = html`<b class="table-figure">${rankMark(rank)}</b>`;
  return rich("table.figures", { count, number, rank: figure }).filter(Boolean);
}

/** @param {{count: number, rank: string}} claim */
export function claimHeadline(claim) {
  const [first, ...rest] = claimWords(claim);
  return [capitalised(String(first)), ...rest];
}

/** @param {string[]} ranks What may be claimed, as in "sevens" or "6, 7 or 8". */
export function ranksText(ranks) {
  if (ranks.length === 1) return rankPlural(ranks[0]);
  if (ranks.length === RANKS.length) return t("table.any_rank");
  const marks = ranks.map(rankMark);
  return t("table.either", {
    others: marks.slice(0, -1).join(", "),
    last: marks[marks.length - 1],
  });
}
