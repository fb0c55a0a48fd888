// The game's things in words: claims, cards, rules, lengths of time and refusals.

import type { ComponentChildren } from "preact";
import { RANKS } from "../generated/facts";
import type { Preset, Refusal, Rules } from "../generated/types";
import { hasText, keyIn, language, rich, t } from "./i18n";

export const JOKER = "XX";

/** What is printed on a card: "10" for "T", and "D" for a queen in German. */
export function rankMark(rank: string) {
  if ("JQK".includes(rank)) return t(keyIn("mark", rank));
  return rank === "T" ? "10" : rank;
}

/** As in "sevens". */
export const rankPlural = (rank: string) => t(keyIn("ranks", rank));

/** For a voice, as in "two sevens". */
export const claimAloud = (count: number, rank: string) =>
  t(keyIn("claim", rank), { count, number: numberText(count) });

/** For a screen, as in "three queens" or "two 7s". */
export const claimText = (count: number, rank: string) =>
  claimWith(count, rank, rankMark(rank)).join("");

/** A number card is shown by its figure, since "one two" reads as counting. */
const claimWith = (count: number, rank: string, figure: ComponentChildren) =>
  "AJQK".includes(rank)
    ? [claimAloud(count, rank)]
    : rich("table.figures", { count, number: numberText(count), rank: figure }).filter(Boolean);

/** As most languages write it: 2,5 for two and a half. */
export const numeral = (number: number) => number.toLocaleString(language());

/** As in "seven of hearts". */
export function cardName(card: string) {
  if (card === JOKER) return t("card.joker");
  return t("card.name", { rank: t(keyIn("rank", card[0])), suit: t(keyIn("suit", card[1])) });
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** As in "Cheat!". */
export const callWord = (rules: Rules) => t(`call.${rules.call}`);

/** As in "Classic". */
export const presetName = (view: { preset: Preset | null }) =>
  t(`preset.${view.preset || "custom"}`);

export function refusalText({ error, message, details = {} }: Refusal) {
  const key = error === "too_late" && details.name ? "refusal.beaten" : `refusal.${error}`;
  return hasText(key) ? t(key, details) : message || error;
}

/** Whether a card that has been turned over bears out its claim. */
export const bearsOut = (card: string, rank: string) => card[0] === rank || card === JOKER;

/** As in "8 min", "25 min" or "1 h 30 min". */
export function lengthText(seconds: number) {
  const total = roundedMinutes(seconds);
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  if (hours === 0) return t("table.length.minutes", { minutes });
  return minutes ? t("table.length.both", { hours, minutes }) : t("table.length.hours", { hours });
}

/** As in "4–16 min", or "40 min–1 h 30 min". */
export function rangeText([lowS, highS]: number[]) {
  const [low, high] = [lengthText(lowS), lengthText(highS)];
  if (low === high) return high;
  const sharesUnit = roundedMinutes(highS) < 60;
  return t("table.length.range", { low: sharesUnit ? roundedMinutes(lowS) : low, high });
}

function roundedMinutes(seconds: number) {
  const exact = Math.max(1, seconds / 60);
  const step = exact < 15 ? 1 : exact < 60 ? 5 : 15;
  return Math.round(exact / step) * step;
}

/** As `claimText`, with the figure drawn as a card. That splits a word, so it is labelled whole. */
export function claimWords(
  { count, rank }: { count: number; rank: string },
  cased = (text: string) => text,
) {
  const [first, ...rest] = claimWith(count, rank, <b class="table-figure">{rankMark(rank)}</b>);
  if (rest.length === 0) return cased(String(first));
  return (
    <span role="img" aria-label={cased(claimAloud(count, rank))}>
      {cased(String(first))}
      {rest}
    </span>
  );
}

export const claimHeadline = (claim: { count: number; rank: string }) =>
  claimWords(claim, capitalised);

/** What may be claimed, as in "sevens" or "6, 7 or 8". */
export function ranksText(ranks: string[]) {
  if (ranks.length === 1) return rankPlural(ranks[0]);
  if (ranks.length === RANKS.length) return t("table.any_rank");
  const marks = ranks.map(rankMark);
  return t("table.either", {
    others: marks.slice(0, -1).join(", "),
    last: marks[marks.length - 1],
  });
}

const numberText = (count: number) =>
  hasText(`number.${count}`) ? t(keyIn("number", count)) : count;
