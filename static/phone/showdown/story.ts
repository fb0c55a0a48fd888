// What is happening in a Showdown, in words, for the banner and the screen reader alike.

import type { Claim, Forfeit, View } from "../../common/generated/types";
import { hidesLine, lastForfeit, served, stepOf } from "../../common/showdown/words";
import type { Phrase } from "../../common/text/i18n";
import { claimText } from "../../common/text/words";
import { about, can, isOwn, usualStory, type Story } from "../game/headline";
import type { Phone } from "../types";

export function showdownStory(phone: Phone): Story {
  const { view, call } = phone;
  if (view.forfeit) return forfeitStory(view, view.forfeit);
  const usual = usualStory(phone);
  if (!view.claim) return { ...usual, details: turnLines(view) };
  if (view.reveal)
    return { ...usual, details: [about(view, view.reveal.taker, "showdown.must_lift")] };
  if (!call) return claimStory(view, view.claim);
  return view.table_calls
    ? { ...usual, headline: about(view, call.challenger, "showdown.table_called") }
    : usual;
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
  const last = lastForfeit(view);
  return [
    ["showdown.round", { number: round }],
    last ? about(view, last.seat, last.key) : ["showdown.jokers"],
  ];
}

function claimStory(view: View, { seat, count, rank }: Claim): Story {
  const headline = about(view, seat, "story.claim", { claim: claimText(count, rank) });
  const decider = view.next || 0;
  const waiting = view.table_calls ? "showdown.table_calls" : "showdown.deciding";
  if (can(view, "challenge")) {
    const { name } = view.seats[decider];
    /** A shared phone asks by name. */
    const question: Phrase = isOwn(view, decider)
      ? ["showdown.deciding.you"]
      : ["showdown.decides", { name }];
    return { tone: "turn", headline, details: [question, riskLine(view, decider)] };
  }
  const details = [about(view, decider, view.slow ? "story.slow" : waiting)];
  if (!isOwn(view, seat)) return { tone: "calm", headline, details };
  return {
    tone: "say",
    headline,
    details: view.table_calls ? details : [...details, ["story.left.you"]],
  };
}

function forfeitStory(view: View, forfeit: Forfeit): Story {
  const { seat, dish } = forfeit;
  const step = stepOf(view, forfeit);
  if (step === "empty") {
    return {
      tone: "truth",
      headline: ["showdown.empty"],
      details: [about(view, seat, "showdown.spared")],
    };
  }
  if (step === "splat") {
    return {
      tone: "lie",
      headline: ["showdown.splat"],
      details: [about(view, seat, "showdown.pied")],
    };
  }
  const details = [hidesLine(served(view, forfeit).length)];
  if (dish !== null) {
    return { tone: "suspense", headline: ["showdown.lifting", { number: dish + 1 }], details };
  }
  if (!can(view, "lift")) {
    return {
      tone: "calm",
      headline: ["showdown.picking", { name: view.seats[seat].name }],
      details,
    };
  }
  const headline: Phrase = isOwn(view, seat)
    ? ["showdown.picking.you"]
    : ["showdown.pick", { name: view.seats[seat].name }];
  return { tone: "turn", headline, details };
}
