// The order of a match's ceremony, which follows from the time alone so that every screen agrees.

import { RECAP_MS } from "../link/facts.js";

/** @import { Match, MatchStanding } from "../link/view" */
/** @typedef {{kind: "podium" | "awards" | "lines" | "table", rows?: MatchStanding[]}} Slide */

const PODIUM_MS = 12000;
const LINES_A_SLIDE = 6;

/**
 * @param {Match} match
 * @returns {Slide[]}
 */
export function slidesOf({ awards, standings }) {
  const count = Math.ceil(standings.length / LINES_A_SLIDE);
  const each = Math.ceil(standings.length / count);
  /** @type {Slide[]} */
  const slides = awards.length ? [{ kind: "podium" }, { kind: "awards" }] : [{ kind: "podium" }];
  for (let from = 0; from < standings.length; from += each) {
    slides.push({ kind: "lines", rows: standings.slice(from, from + each) });
  }
  return slides;
}

/**
 * The slide that the ceremony has reached, and how long it has left. It lasts as long as a recap.
 * @param {Match} match
 * @param {number} goneMs
 */
export function slideAt(match, goneMs) {
  const slides = slidesOf(match);
  const eachMs = (RECAP_MS - PODIUM_MS) / (slides.length - 1);
  const reached = goneMs < PODIUM_MS ? 0 : 1 + Math.floor((goneMs - PODIUM_MS) / eachMs);
  const index = Math.min(reached, slides.length - 1);
  return { index, slide: slides[index], leftMs: PODIUM_MS + index * eachMs - goneMs };
}
