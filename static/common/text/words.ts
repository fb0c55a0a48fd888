// The game's things in words: claims, cards, rules and refusals.

import { hasText, t } from "./i18n";

import type { Refusal, Rules } from "../link/view";

export { RANKS } from "../link/facts";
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
