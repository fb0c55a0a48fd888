// The running order after a game: the winner's moment, the recap, then the standings.
// Within a match the recap is brief, and after its final a ceremony takes the recap's place.

import { CELEBRATION_MS, RECAP_MS } from "../link/facts.js";
import { revealTimes } from "./call.js";
import { STEPS_UP_MS, ceremonySlides } from "./ceremony-slides.js";
import { recapSlides, storyOf } from "./recap-slides.js";
import { endingGone } from "./timer.js";

/** @import { HouseRecord, View } from "../link/view" */
/** @import { Times } from "./call.js" */
/** @import { CeremonySlide } from "./ceremony-slides.js" */
/** @import { RecapSlide } from "./recap-slides.js" */

/**
 * A screen that is not running the show keeps back whatever this does not yet call told.
 * @typedef {object} Ending
 * @property {"celebration" | "recap" | "ceremony" | "standings"} part
 * @property {(RecapSlide | CeremonySlide)[]} slides The recap's, or the ceremony's.
 * @property {number} slide The one that has been reached, or -1 before the first.
 * @property {boolean} lastPlayTold The verdict on an uncalled last play has landed.
 * @property {boolean} awardsTold
 * @property {HouseRecord[]} records The house records that this game broke, once they are told.
 * @property {number} onPodium How many have stepped up, from third place.
 * @property {boolean} championTold
 */

/** The winner has the screen alone for this long, before an unchallenged last play turns over. */
const APPLAUSE_MS = 1500;
const BRIEF_RECAP_MS = 17000;

/**
 * It follows from the time alone, so every screen agrees.
 * @param {View} view
 * @param {number} goneMs Since the game ended.
 * @returns {{ending: Ending | null, changesIn: number}}
 */
export function endingAt(view, goneMs) {
  if (!view.result) return { ending: null, changesIn: Infinity };
  let changesIn = Infinity;
  /** @param {number} atMs Whatever is asked about and has yet to come is waited for. */
  const reached = (atMs) => {
    if (goneMs < atMs) changesIn = Math.min(changesIn, atMs - goneMs);
    return goneMs >= atMs;
  };
  const inSlides = (/** @type {number} */ atMs) => reached(CELEBRATION_MS + atMs);

  const { middle, slides, lastsMs } = slideShowOf(view);
  const last = view.result.last_play;
  /** @param {string} wanted A kind of slide. One that is not shown has nothing to wait for. */
  const isTold = (wanted) =>
    slides.every(({ kind, startMs }) => kind !== wanted || inSlides(startMs));
  const onPodium = STEPS_UP_MS.filter((atMs) => middle !== "ceremony" || inSlides(atMs)).length;
  /** @type {Ending} */
  const ending = {
    part: inSlides(lastsMs) ? "standings" : inSlides(0) ? middle : "celebration",
    slides,
    slide: slides.filter(({ startMs }) => inSlides(startMs)).length - 1,
    lastPlayTold: !last || reached(lastPlayTimes(last.cards.length).verdictAt),
    awardsTold: isTold("awards"),
    records: isTold("records") ? fallen(view) : [],
    onPodium,
    championTold: onPodium === STEPS_UP_MS.length,
  };
  return { ending, changesIn };
}

/**
 * @param {View} view
 * @returns {{middle: "recap" | "ceremony", slides: Ending["slides"], lastsMs: number}}
 */
function slideShowOf(view) {
  const { match } = view;
  if (match && match.over) {
    return { middle: "ceremony", slides: ceremonySlides(match, fallen(view)), lastsMs: RECAP_MS };
  }
  const story = storyOf(view);
  const gavePoints = match !== null && match.standings.some(({ gained }) => gained !== null);
  const lastsMs = gavePoints ? BRIEF_RECAP_MS : RECAP_MS;
  return {
    middle: "recap",
    slides: story ? recapSlides(story, lastsMs, fallen(view)) : [],
    lastsMs,
  };
}

/** @param {View} view */
const fallen = ({ house }) => house.records.filter(({ broke }) => broke !== null);

/** @type {(view: View, slide: {startMs: number}) => number} For a slide that is joined part-way. */
export const slideGone = (view, { startMs }) => endingGone(view) - CELEBRATION_MS - startMs;

/**
 * As `revealTimes`, for the last play that is turned over during the celebration.
 * @param {number} cards
 * @returns {Times}
 */
export function lastPlayTimes(cards) {
  const { flipAt, flipMs, verdictAt } = revealTimes(cards, CELEBRATION_MS - APPLAUSE_MS);
  return {
    flipAt: (index) => APPLAUSE_MS + flipAt(index),
    flipMs,
    verdictAt: APPLAUSE_MS + verdictAt,
  };
}
