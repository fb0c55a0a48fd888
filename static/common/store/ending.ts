// The running order after a game: the winner's moment, the recap, then the standings.
// Within a match the recap is brief, and after its final a ceremony takes the recap's place.

import { CELEBRATION_MS, RECAP_MS } from "../generated/facts";
import type { HouseRecord, View } from "../generated/types";
import { revealTimes, type Times } from "./call";
import {
  STEPS_UP_MS,
  ceremonySlides,
  recapSlides,
  storyOf,
  type CeremonySlide,
  type RecapSlide,
} from "./slides";
import { endingGone } from "./timer";

/** A screen that is not running the show keeps back whatever this does not yet call told. */
export interface Ending {
  part: "celebration" | "recap" | "ceremony" | "standings";
  /** The recap's, or the ceremony's. */
  slides: (RecapSlide | CeremonySlide)[];
  /** The one that has been reached, or -1 before the first. */
  slide: number;
  /** The verdict on an uncalled last play has landed. */
  lastPlayTold: boolean;
  awardsTold: boolean;
  /** The house records that this game broke, once they are told. */
  records: HouseRecord[];
  /** How many have stepped up, from third place. */
  onPodium: number;
  championTold: boolean;
}

/** The winner has the screen alone for this long, before an unchallenged last play turns over. */
const APPLAUSE_MS = 1500;
const BRIEF_RECAP_MS = 17000;

/**
 * It follows from the time alone, so every screen agrees.
 * @param goneMs Since the game ended.
 */
export function endingAt(view: View, goneMs: number): { ending: Ending | null; changesIn: number } {
  if (!view.result) return { ending: null, changesIn: Infinity };
  let changesIn = Infinity;
  /** Whatever is asked about and has yet to come is waited for. */
  const reached = (atMs: number) => {
    if (goneMs < atMs) changesIn = Math.min(changesIn, atMs - goneMs);
    return goneMs >= atMs;
  };
  const inSlides = (atMs: number) => reached(CELEBRATION_MS + atMs);

  const { middle, slides, lastsMs } = slideShowOf(view);
  const last = view.result.last_play;
  /** @param wanted A kind of slide. One that is not shown has nothing to wait for. */
  const isTold = (wanted: string) =>
    slides.every(({ kind, startMs }) => kind !== wanted || inSlides(startMs));
  const onPodium = STEPS_UP_MS.filter((atMs) => middle !== "ceremony" || inSlides(atMs)).length;
  const ending: Ending = {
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

function slideShowOf(view: View): {
  middle: "recap" | "ceremony";
  slides: Ending["slides"];
  lastsMs: number;
} {
  const { match } = view;
  if (match?.over) {
    const lastsMs = view.ending_ms - CELEBRATION_MS;
    return { middle: "ceremony", slides: ceremonySlides(match, fallen(view)), lastsMs };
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

/** From a final's last play until the last award. Nothing but a deliberate skip cuts it short. */
export const isInCeremony = ({ view, ending }: { view: View; ending: Ending | null }) =>
  view.match?.over === true && ending !== null && ending.part !== "standings";

const fallen = ({ house }: View) => house.records.filter(({ broke }) => broke !== null);

/** For a slide that is joined part-way. */
export const slideGone = (view: View, { startMs }: { startMs: number }): number =>
  endingGone(view) - CELEBRATION_MS - startMs;

/** As `revealTimes`, for the last play that is turned over during the celebration. */
export function lastPlayTimes(cards: number): Times {
  const { flipAt, flipMs, verdictAt } = revealTimes(cards, CELEBRATION_MS - APPLAUSE_MS);
  return {
    flipAt: (index) => APPLAUSE_MS + flipAt(index),
    flipMs,
    verdictAt: APPLAUSE_MS + verdictAt,
  };
}
