// A match in words. They need the catalogues "match", "table" and "figures".

import { lengthText } from "../show/length.js";
import { hasText, rich, t } from "../text/i18n.js";
import { Names, about } from "../text/names.js";
import { claimText } from "../text/words.js";
import { html } from "../ui/preact.js";
import { stakeOf } from "./stakes.js";

/** @import { Line, Match, MatchAward, View } from "../link/view" */

/** @type {(match: Match, ids: number[]) => Match["standings"]} */
export const standingsOf = ({ standings }, ids) => standings.filter(({ id }) => ids.includes(id));

/** @param {Match} match Of the game that is next or on: "Game 2 of 5", "40 min left", "The final". */
export function progressText(match) {
  const { final, games, played } = match;
  if (final) return t("match.final");
  if (games !== null) return t("match.game_of", { number: played + 1, games });
  return timeLeftText(match);
}

/** @param {Match & {msLeftNow?: number}} match By the clock. */
export function timeLeftText({ minutes, ms_left, msLeftNow }) {
  const left = msLeftNow === undefined ? ms_left : msLeftNow;
  return t("match.left", { length: lengthText(left === null ? (minutes || 0) * 60 : left / 1000) });
}

/** @param {Match} match Between games, or at the end. */
export function headline(match) {
  if (match.over) return championLine(match);
  if (match.final) return t("match.final_next");
  const { played, games } = match;
  return games === null ? progressText(match) : t("match.after", { played, games });
}

/** @param {Match} match */
export function championLine(match) {
  const champions = standingsOf(match, match.champions);
  if (champions.length !== 1) return t("match.shared");
  return rich("match.champion", { name: html`<${Names} players=${champions} />` });
}

/** @type {(view: View, seat: {id: number}) => string | null} Once a match has given any. */
export function pointsOf({ match }, seat) {
  const standing = match && match.played > 0 && match.standings.find(({ id }) => id === seat.id);
  return standing ? t("table.points", { count: standing.points }) : null;
}

/** @param {Match} match During the final. */
export function leaderLine(match) {
  const leaders = standingsOf(match, match.leaders);
  return leaders.length === 1 ? about("match.if_now", leaders[0].name) : t("match.if_now.level");
}

/** @type {(match: Match, view: View) => unknown} */
export function stakeLine(match, view) {
  const stake = stakeOf(
    match,
    view.seats.map(({ id }) => id),
  );
  return stake && about(stake.key, stake.name || "", { count: stake.count });
}

/** @param {Line} line Someone's own line, as a title and the figure behind it. */
export function lineText({ kind, count, of }) {
  const key = hasText(`award.${kind}`) ? `award.${kind}` : `match.line.${kind}`;
  return { title: t(key), why: t(`${key}.for`, { count, of }) };
}

/** @param {MatchAward} award */
export function awardText({ kind, count, of, rank }) {
  const claim = rank && of ? claimText(of, rank) : "";
  const why = kind === "best_lie" && count === of ? "whole_lie" : kind;
  return {
    title: t(`match.award.${kind}`),
    why: t(`match.award.${why}.for`, { count, of, claim }),
  };
}
