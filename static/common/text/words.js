// The game's things in words: claims, cards, rules and refusals.

import { hasText, t } from "./i18n.js";

/** @import { Refusal, Rules } from "../link/view" */

export { RANKS } from "../link/facts.js";
export const JOKER = "XX";

/** @param {string} rank What is printed on a card: "10" for "T", and "D" for a queen in German. */
export function rankMark(rank) {
  if ("JQK".includes(rank)) return t(`mark.${rank}`);
  return rank === "T" ? "10" : rank;
}

/** @param {string} rank As in "sevens". */
export const rankPlural = (rank) => t(`ranks.${rank}`);

/**
 * As in "two sevens".
 * @param {number} count
 * @param {string} rank
 */
export function claimText(count, rank) {
  const number = hasText(`number.${count}`) ? t(`number.${count}`) : count;
  return t(`claim.${rank}`, { count, number });
}

/** @param {string} card As in "seven of hearts". */
export function cardName(card) {
  if (card === JOKER) return t("card.joker");
  return t("card.name", { rank: t(`rank.${card[0]}`), suit: t(`suit.${card[1]}`) });
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Rules} rules As in "Cheat!". */
export const callWord = (rules) => t(`call.${rules.call}`);

/** @param {{preset: string | null}} view As in "Classic". */
export const presetName = (view) => t(`preset.${view.preset || "custom"}`);

/** @param {Refusal} refusal */
export function refusalText({ error, message, details = {} }) {
  const key = error === "too_late" && details.name ? "refusal.beaten" : `refusal.${error}`;
  return hasText(key) ? t(key, details) : message || error;
}

/**
 * Whether a card that has been turned over bears out its claim.
 * @param {string} card
 * @param {string} rank
 */
export const bearsOut = (card, rank) => card[0] === rank || card === JOKER;
