// What is happening in a Showdown, in words, for the banner and the screen reader alike.

import { narrate, narrateForfeit } from "../../common/games/narrate";
import type { Claim, Forfeit, View } from "../../common/generated/types";
import { isDuel, stepOf } from "../../common/store/forfeit";
import type { Phrase } from "../../common/text/i18n";
import { about, can, isOwn, ownSeat, usualStory, type Story } from "../game/headline";
import type { Phone } from "../types";

export function showdownStory(phone: Phone): Story {
  const { view, call } = phone;
  if (view.forfeit) return forfeitStory(view, view.forfeit);
  const usual = usualStory(phone);
  if (!view.claim) return { ...usual, details: turnLines(view) };
  return call ? usual : { ...decisionStory(view, view.claim), headline: usual.headline };
}

const riskLine = ({ seats }: View, seat: number): Phrase => [
  "showdown.risk",
  { count: seats[seat].dishes.length },
];

function turnLines(view: View): Phrase[] {
  const { you, seats, round, slow } = view;
  if (slow) return [about(view, view.to_play || 0, "story.slow")];
  const own = you && you.seat !== null && seats[you.seat];
  if (own && own.place === null && own.cards === 0) return [["showdown.safe.you"]];
  const [past] = view.recent.slice(-1);
  const lid = past && narrate(view, past, ownSeat(view)).outcome;
  const aim = round === 1 && isDuel(view) ? "showdown.aim.duel" : "showdown.jokers";
  return [["showdown.round", { number: round }], lid ? lid.brief[0] : [aim]];
}

function decisionStory(view: View, { seat }: Claim): Omit<Story, "headline"> {
  const decider = view.next || 0;
  const waiting = view.table_calls ? "showdown.table_calls" : "showdown.deciding";
  if (can(view, "challenge")) {
    const { name } = view.seats[decider];
    /** A shared phone asks by name. */
    const question: Phrase = isOwn(view, decider)
      ? ["showdown.deciding.you"]
      : ["showdown.decides", { name }];
    return { tone: "turn", details: [question, riskLine(view, decider)] };
  }
  const details = [about(view, decider, view.slow ? "story.slow" : waiting)];
  if (!isOwn(view, seat)) return { tone: "calm", details };
  return {
    tone: "say",
    details: view.table_calls ? details : [...details, ["story.left.you"]],
  };
}

const TONES = {
  choosing: "calm",
  lifting: "suspense",
  pie: "suspense",
  empty: "truth",
  splat: "lie",
} as const;

function forfeitStory(view: View, forfeit: Forfeit): Story {
  const isAsked = can(view, "lift");
  const { headline, detail } = narrateForfeit(view, forfeit, ownSeat(view), isAsked);
  return { tone: isAsked ? "turn" : TONES[stepOf(forfeit)], headline, details: [detail] };
}
