// What a shared phone may show: whose screen it is, and the view for when it is nobody's.

import type { CommandName, View } from "../../common/generated/types";
import { lastOwnTurn } from "../hand/choice";
import type { OwnView } from "../types";

/** Of all that people may do, these alone colour the screen between turns and make it buzz. */
const NOTICED: CommandName[] = ["play", "challenge", "lift"];
const PERSONAL: CommandName[] = [...NOTICED, "pass", "play_next", "pass_next", "guess", "allow"];

type Everyone = { view: OwnView }[];

/** Whether someone who took the phone at one view has yet to do what they took it for. */
export function keepsPhone(then: OwnView, everyone: Everyone) {
  const now = everyone.find(({ view }) => view.you.id === then.you.id)?.view;
  // The phone goes from hand to hand in a forfeit, and the next round's cards follow it.
  if (now?.game !== then.game || now.round !== then.round || now.forfeit) return false;
  const hasMoved = (lastOwnTurn(now) || 0) > (lastOwnTurn(then) || 0);
  const hasPlayedAhead = now.you.ahead !== null && then.you.ahead === null;
  return !hasMoved && !hasPlayedAhead && !isWantedByAnother(then, everyone);
}

/** Whether, since one person's view, the table has begun to wait for another on their phone. */
export const isWantedByAnother = (then: OwnView, everyone: Everyone) =>
  everyone.some(
    ({ view }) =>
      view.you.id !== then.you.id &&
      view.you.id === dueId(view) &&
      (view.turn > then.turn || view.awaited !== then.awaited),
  );

/** The id of the person for whose move the table is waiting. */
export function dueId({ awaited, seats, paused }: View) {
  if (awaited === null || paused) return null;
  const { id, bot, ready } = seats[awaited];
  return bot || ready ? null : id;
}

/** One person's view, listing only what the others on their phone may see. */
export function withoutCards(view: OwnView): OwnView {
  const { id, name, character, host, host_from, held, standing, seat, dealt } = view.you;
  const { wants_seat, next_deal, voted, speaker, approves, can } = view.you;
  const { allowed, ahead, spotted, beginner, dozing, heirs, controls, member, has_played } =
    view.you;
  const { guess } = view.you;
  return {
    ...view,
    you: {
      ...{ id, name, character, host, host_from, held, standing, seat, dealt },
      ...{ wants_seat, next_deal, voted, speaker, approves, can, allowed, spotted },
      ...{ beginner, dozing, heirs, controls, member, has_played, guess },
      ahead: ahead && { cards: [], rank: null },
      hand: [],
      picked_up: [],
      gave: [],
      got: [],
      smuggled: 0,
      stakes: null,
      coming: [],
    },
  };
}

/**
 * The view for when the phone is nobody's. It keeps a host's controls.
 * @param view Without its cards.
 */
export function forEveryone(view: OwnView, everyones: OwnView[]): OwnView {
  const can = [
    ...view.you.can.filter((command) => !PERSONAL.includes(command)),
    ...NOTICED.filter((command) => everyones.some(({ you }) => you.can.includes(command))),
  ];
  const nobodys = {
    seat: null,
    dealt: null,
    allowed: false,
    ahead: null,
    guess: null,
    spotted: null,
  };
  return { ...view, you: { ...view.you, ...nobodys, standing: "playing", can } };
}
