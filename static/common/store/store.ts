// The one way through a page: views go in, and what the room has been shown so far comes out.
// Every screen runs the same store on the same views, so none can spoil another's moment.

import type { Remark, View } from "../generated/types";
import { beatAfter, type Beat } from "./beat";
import { callOf, type Call } from "./call";
import { captionAfter, introductionOf, remarkOf, type Caption } from "./caption";
import { endingAt, type Ending } from "./ending";
import { lidCutShort } from "./forfeit";
import { unspoiled } from "./spoilers";
import { endingGone, isHalted, msGone, withMatchClock } from "./timer";

export interface Shown {
  /**
   * Less whatever has yet to be told. Its `reveal` is null until the verdict,
   * and its `forfeit.pie` until the lid is up.
   */
  view: View;
  /** Throughout a reveal: all of it that may be known from its start. */
  call: Call | null;
  /** A call has been made, and its verdict has not landed. */
  suspense: boolean;
  /** Once a game is over: how far its running order has got. */
  ending: Ending | null;
  caption: Remark | null;
  /** A word on a member of the cast who has just sat down. */
  introduction: Remark | null;
  /** Names this phase of this turn. Motion and sound end with their beat. */
  beat: string;
  /**
   * The last view of the beat before. Null after a reload, or if turns
   * were missed in between.
   */
  before: View | null;
  /** When this page first saw this beat. */
  seenAt: number;
}

/** An earlier view, staged in place of those sent. */
export type Held = { view: View; until: number };

interface State {
  sent: View;
  held: Held | null;
  shown: Shown;
  /** When `shown` next changes with no new view, or Infinity. */
  changesAt: number;
  beat: Beat;
  caption: Caption;
  introduction: Caption;
}

/** @param clock Milliseconds, on the same scale as a view's `receivedAt`. */
export function createStore(clock: () => number) {
  let state: State | null = null;
  return {
    /** What is shown now, given the latest view. It is the same object until something changes. */
    take(view: View) {
      const now = clock();
      if (!state || view !== state.sent || now >= state.changesAt) state = next(state, view, now);
      return state.shown;
    },
    /** How long until the same view should be taken again. It may be Infinity. */
    changesIn: () => (state ? state.changesAt - clock() : Infinity),
  };
}

function next(last: State | null, sent: View, now: number): State {
  const held = last && (last.held || lidCutShort(last.beat.latest, sent));
  if (!held || now >= held.until) return { ...staged(last, sent, now), sent, held: null };
  const state = staged(last, held.view, now);
  return { ...state, sent, held, changesAt: Math.min(state.changesAt, held.until) };
}

function staged(last: State | null, sent: View, now: number): Omit<State, "sent" | "held"> {
  const beat = beatAfter(last?.beat ?? null, sent);
  const call = callOf(sent);
  const told = unspoiled(sent, msGone(sent, now));
  const { ending, ...order } = endingAt(sent, endingGone(sent, now));
  const { view, ...match } = withMatchClock(told.view, now);
  const caption = captionAfter(last?.caption ?? null, remarkOf(view, ending), now);
  const introduction = captionAfter(last?.introduction ?? null, introductionOf(view), now);

  const byTheTable = isHalted(sent) ? [] : [told, order];
  const waits = [...byTheTable, match, caption, introduction].map((part) => part.changesIn);
  const shown = {
    view,
    call,
    suspense: call !== null && view.reveal === null,
    ending,
    caption: caption.showing,
    introduction: introduction.showing,
    beat: beat.name,
    before: beat.before,
    seenAt: beat.seenAt,
  };
  return { shown, changesAt: now + Math.min(...waits), beat, caption, introduction };
}
