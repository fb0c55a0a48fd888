// The one account of what happened. The TV, the phones, the screen reader and the last turns all
// take their words for a turn or a forfeit from here. `you` is the seat to call "you", if any.

import type { Forfeit, View } from "../generated/types";
import type { Call } from "../store/call";
import { served, stepOf } from "../store/forfeit";
import { msGone } from "../store/timer";
import { t, type Phrase } from "../text/i18n";
import { aboutSeat } from "../text/names";
import { callWord, claimText } from "../text/words";
import type { Outcome } from "./game";
import { gameOn } from "./games";
import { underTheLid } from "./showdown";
import { isJudged, liveTurn, type Turn } from "./turn";

export interface Narration {
  /** The claim, or the pass. */
  play: Phrase;
  call: Phrase | null;
  verdict: Phrase | null;
  /** What came of the verdict. */
  outcome: Outcome | null;
  /** The whole turn in one line. */
  news: Phrase;
}

export function narrate(view: View, turn: Turn, you: number | null = null): Narration {
  const { seat, rank, count, challenger, by_table } = turn;
  const { name } = view.seats[seat];
  const unjudged = { call: null, verdict: null, outcome: null };
  if (rank === null) {
    return { ...unjudged, play: ["story.passed", { name }], news: ["table.news.passed", { name }] };
  }
  const claim = claimText(count, rank);
  const play = aboutSeat(view, seat, you, "story.claim", { claim });
  const news: Phrase = ["table.news.said", { name, claim }];
  if (challenger === null) return { ...unjudged, play, news };
  const called = by_table ? "showdown.table_called" : "story.called";
  const call = aboutSeat(view, challenger, you, called, { call: callWord(view.rules) });
  if (!isJudged(turn)) return { ...unjudged, play, call, news };
  const verdict = aboutSeat(view, seat, you, turn.lie ? "story.lie" : "story.truth");
  const outcome = gameOn(view).outcome(view, turn, you);
  return { play, call, verdict, outcome, news: outcome.news };
}

/** What the stage says at this moment of a call. */
export function stageLine(view: View, call: Call): Phrase[] {
  const turn = liveTurn({ view, call })!;
  const { outcome } = narrate(view, turn);
  if (!outcome) return gameOn(view).suspense(view, turn);
  return [outcome.staged[paidSoFar(view, call) ? 1 : 0]];
}

/** How many cards the caller has handed over so far. */
export const paidSoFar = (view: View, call: Call) =>
  view.reveal && msGone(view) >= call.paidAt ? view.reveal.paid : 0;

export const verdictOf = (lie: boolean) => ({
  lie,
  stamp: t(lie ? "table.verdict.lie" : "table.verdict.truth"),
});

/** `isAsked` is whether this screen is the one to pick a dish on, or speaks to the whole room. */
export function narrateForfeit(
  view: View,
  forfeit: Forfeit,
  you: number | null = null,
  isAsked = true,
): { headline: Phrase; detail: Phrase } {
  const { seat, dish } = forfeit;
  const step = stepOf(forfeit);
  if (step === "empty" || step === "splat") {
    return {
      headline: [`showdown.${step}`],
      detail: underTheLid(view, seat, you, step === "splat", view.turn),
    };
  }
  const count = served(view, forfeit).length;
  const detail: Phrase = [count > 1 ? "showdown.hides" : "showdown.certain", { count }];
  if (dish !== null) return { headline: ["showdown.lifting", { number: dish + 1 }], detail };
  const asksByName = isAsked && seat !== you;
  const headline: Phrase = asksByName
    ? ["showdown.pick", { name: view.seats[seat].name }]
    : aboutSeat(view, seat, isAsked ? you : null, "showdown.picking");
  return { headline, detail };
}
