// A match in words.

import type { Honour, Match, MatchAward, MatchStanding, View } from "../generated/types";
import { hasText, keyIn, rich, t } from "../text/i18n";
import { Names, about } from "../text/names";
import { claimText, lengthText } from "../text/words";
import { stakeOf } from "./stakes";

export const standingsOf = ({ standings }: Match, ids: number[]): Match["standings"] =>
  standings.filter(({ id }) => ids.includes(id));

/** Of the game that is next or on: "Game 2 of 5", "40 min left", "The final". */
export function progressText(match: Match) {
  const { final, games, played } = match;
  if (final) return t("match.final");
  if (games !== null) return t("match.game_of", { number: played + 1, games });
  return timeLeftText(match);
}

/** By the clock. */
export function timeLeftText({ minutes, ms_left, msLeftNow }: Match & { msLeftNow?: number }) {
  const left = msLeftNow === undefined ? ms_left : msLeftNow;
  return t("match.left", { length: lengthText(left === null ? (minutes || 0) * 60 : left / 1000) });
}

/** @param match Between games, or at the end. */
export function headline(match: Match) {
  if (match.over) return championLine(match);
  if (match.final) return t("match.final_next");
  const { played, games } = match;
  return games === null ? progressText(match) : t("match.after", { played, games });
}

export function championLine(match: Match) {
  const champions = standingsOf(match, match.champions);
  if (champions.length !== 1) return t("match.shared");
  return rich("match.champion", { name: <Names players={champions} /> });
}

/** Once a match has given any. */
export function pointsOf({ match }: View, seat: { id: number }): string | null {
  const standing = match && match.played > 0 && match.standings.find(({ id }) => id === seat.id);
  return standing ? t("table.points", { count: standing.points }) : null;
}

/** @param match During the final. */
export function leaderLine(match: Match) {
  const leaders = standingsOf(match, match.leaders);
  return leaders.length === 1 ? about("match.if_now", leaders[0].name) : t("match.if_now.level");
}

export function stakeLine(match: Match) {
  const stake = stakeOf(match);
  return stake && about(stake.key, stake.name || "", { count: stake.count });
}

/** Someone's own line, as a title and the figure behind it. */
export function honourText({ kind, count, of }: Honour) {
  const family = hasText(`award.${kind}`) ? "award" : "match.line";
  return { title: t(keyIn(family, kind)), why: t(keyIn(family, `${kind}.for`), { count, of }) };
}

export function awardText({ kind, count, of, rank }: MatchAward) {
  const claim = rank && of ? claimText(of, rank) : "";
  const why = kind === "best_lie" && count === of ? "whole_lie" : kind;
  return {
    title: t(`match.award.${kind}`),
    why: t(`match.award.${why}.for`, { count, of, claim }),
  };
}

/** What put someone above the next row, where their points do not explain it. */
export const aheadBy = ({ ahead_by }: MatchStanding) =>
  ahead_by && ahead_by !== "points" ? t(`match.ahead.${ahead_by}`) : null;

/** Ties count, so there may be more than three. */
export const onThePodium = ({ standings }: Match) => standings.filter(({ place }) => place <= 3);

/** What makes this final different from the games before it. */
export const finalRule = ({ decisive_final }: Match) =>
  t(decisive_final ? "match.decisive" : "match.double");
