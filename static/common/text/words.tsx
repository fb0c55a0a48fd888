// The game's things in words: claims, cards, rules, lengths of time and refusals.

import { hasText, t } from "./i18n";
import type { Refusal, Rules } from "../generated/types";
import { t } from "./i18n";
import { hasText, rich, t } from "./i18n";
import { RANKS, capitalised, claimText, rankMark, rankPlural } from "./words";

export { RANKS } from "../generated/facts";
export const JOKER = "XX";

/** @param rank What is printed on a card: "10" for "T", and "D" for a queen in German. */
export function rankMark(rank: string) {
  if ("JQK".includes(rank)) return t(`mark.${rank}`);
  return rank === "T" ? "10" : rank;
}

/** @param rank As in "sevens". */
export const rankPlural = (rank: string) => t(`ranks.${rank}`);

/** As in "two sevens". */
export function claimText(count: number, rank: string) {
  const number = hasText(`number.${count}`) ? t(`number.${count}`) : count;
  return t(`claim.${rank}`, { count, number });
}

/** @param card As in "seven of hearts". */
export function cardName(card: string) {
  if (card === JOKER) return t("card.joker");
  return t("card.name", { rank: t(`rank.${card[0]}`), suit: t(`suit.${card[1]}`) });
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param rules As in "Cheat!". */
export const callWord = (rules: Rules) => t(`call.${rules.call}`);

/** @param view As in "Classic". */
export const presetName = (view: { preset: string | null }) =>
  t(`preset.${view.preset || "custom"}`);

export function refusalText({ error, message, details = {} }: Refusal) {
  const key = error === "too_late" && details.name ? "refusal.beaten" : `refusal.${error}`;
  return hasText(key) ? t(key, details) : message || error;
}

/** Whether a card that has been turned over bears out its claim. */
export const bearsOut = (card: string, rank: string) => card[0] === rank || card === JOKER;

/** @param seconds As in "8 min", "25 min" or "1 h 30 min". Needs the catalogue "table". */
export function lengthText(seconds: number) {
  const exact = Math.max(1, seconds / 60);
  const step = exact < 15 ? 1 : exact < 60 ? 5 : 15;
  const total = Math.round(exact / step) * step;
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  if (hours === 0) return t("table.length.minutes", { minutes });
  return minutes ? t("table.length.both", { hours, minutes }) : t("table.length.hours", { hours });
}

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
