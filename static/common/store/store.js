// The one way through a page: views go in, and what the room has been shown so far comes out.
// Every screen runs the same store on the same views, so none can spoil another's moment.

import { beatAfter } from "./beat.js";
import { callOf } from "./call.js";
import { captionAfter, introductionOf, remarkOf } from "./caption.js";
import { endingAt } from "./ending.js";
import { lidCutShort } from "./forfeit.js";
import { unspoiled } from "./spoilers.js";
import { endingGone, isHalted, msGone, withMatchClock } from "./timer.js";

/** @import { Remark, View } from "../link/view" */
/** @import { Beat } from "./beat.js" */
/** @import { Call } from "./call.js" */
/** @import { Caption } from "./caption.js" */
/** @import { Ending } from "./ending.js" */

/**
 * @typedef {object} Shown
 * @property {View} view Less whatever has yet to be told. Its `reveal` is null until the verdict,
 *   and its `forfeit.pie` until the lid is up.
 * @property {Call | null} call Throughout a reveal: all of it that may be known from its start.
 * @property {boolean} suspense A call has been made, and its verdict has not landed.
 * @property {Ending | null} ending Once a game is over: how far its running order has got.
 * @property {Remark | null} caption
 * @property {Remark | null} introduction A word on a member of the cast who has just sat down.
 * @property {string} beat Names this phase of this turn. Motion and sound end with their beat.
 * @property {View | null} before The last view of the beat before. Null after a reload, or if turns
 *   were missed in between.
 * @property {number} seenAt When this page first saw this beat.
 */

/** @typedef {{view: View, until: number}} Held An earlier view, staged in place of those sent. */

/**
 * @typedef {object} State
 * @property {View} sent
 * @property {Held | null} held
 * @property {Shown} shown
 * @property {number} changesAt When `shown` next changes with no new view, or Infinity.
 * @property {Beat} beat
 * @property {Caption} caption
 * @property {Caption} introduction
 */

/** @param {() => number} clock Milliseconds, on the same scale as a view's `receivedAt`. */
export function createStore(clock) {
  /** @type {State | null} */
  let state = null;
  return {
    /**
     * What is shown now, given the latest view. It is the same object until something changes.
     * @param {View} view
     */
    take(view) {
      const now = clock();
      if (!state || view !== state.sent || now >= state.changesAt) state = next(state, view, now);
      return state.shown;
    },
    /** How long until the same view should be taken again. It may be Infinity. */
    changesIn: () => (state ? state.changesAt - clock() : Infinity),
  };
}

/**
 * @param {State | null} last
 * @param {View} sent
 * @param {number} now
 * @returns {State}
 */
function next(last, sent, now) {
  const held = last && (last.held || lidCutShort(last.beat.latest, sent));
  if (!held || now >= held.until) return { ...staged(last, sent, now), sent, held: null };
  const state = staged(last, held.view, now);
  return { ...state, sent, held, changesAt: Math.min(state.changesAt, held.until) };
}

/**
 * @param {State | null} last
 * @param {View} sent
 * @param {number} now
 * @returns {Omit<State, "sent" | "held">}
 */
function staged(last, sent, now) {
  const beat = beatAfter(last && last.beat, sent);
  const call = callOf(sent);
  const told = unspoiled(sent, msGone(sent, now));
  const { ending, ...order } = endingAt(sent, endingGone(sent, now));
  const { view, ...match } = withMatchClock(told.view, now);
  const caption = captionAfter(last && last.caption, remarkOf(view, ending), now);
  const introduction = captionAfter(last && last.introduction, introductionOf(view), now);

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
