// Short hints for someone's first few turns on this device, and a coach for a taught first lap.

import { useState } from "preact/hooks";
import { t, type Key, type Values } from "../../common/text/i18n";
import { callWord, claimText, rankPlural } from "../../common/text/words";
import { recall, remember } from "../../common/ui/storage";
import type { Choice } from "../hand/choice";
import type { OwnView } from "../types";
import type { Advice } from "./frame";

const PLAYS_TO_LEARN = 3;

export function useLearning() {
  const [plays, setPlays] = useState(() => Number(recall("plays")));
  const countPlay = () => {
    remember("plays", String(plays + 1));
    setPlays(plays + 1);
  };
  return { learning: plays < PLAYS_TO_LEARN, countPlay };
}

/** No hint depends on what the hand holds, or it would be a tell. */
export function hint(view: OwnView, choice: Choice, hidden: boolean): Advice | null {
  const { can, hand, picked_up, ahead } = view.you;
  if (ahead || view.phase === "reveal") return null;
  if (can.includes("play_next")) return { text: t("hint.next") };
  if (can.includes("challenge"))
    return { text: t(view.rules.payback ? "hint.payback" : "hint.window") };
  if (hand.length === 0) return null;
  if (hidden) return { text: t("hint.hidden") };
  if (!can.includes("play")) return { text: t(picked_up.length ? "hint.fresh" : "hint.ahead") };
  const [only, another] = choice.ranks;
  if (choice.cards.length) return { text: t(another ? "hint.rank" : "hint.play") };
  return { text: another ? t("hint.choice") : t("hint.pick", { ranks: rankPlural(only) }) };
}

/** The next step of a taught first lap. */
export function coaching(
  view: OwnView,
  { cards, rank, ranks: [only, another] }: Choice,
  hidden: boolean,
): Advice {
  const { can } = view.you;
  // In a Showdown, whoever picks cards instead of calling is playing on.
  const playsOn = view.round && can.includes("play_next") && cards.length > 0;
  if (!can.includes("play") && !playsOn) return coachingOutOfTurn(view);
  if (hidden) return step("hint.hidden");
  if (cards.length && rank) {
    return step(
      another ? "coach.rank" : "coach.play",
      { claim: claimText(cards.length, rank) },
      "play",
    );
  }
  return another
    ? step("hint.choice", {}, "hand")
    : step("coach.pick", { ranks: rankPlural(only) }, "hand");
}

/** The steps that need no hand, and so suit a shared phone's public table too. */
export function coachingOutOfTurn({ claim, phase, round, rules, seats, you }: OwnView) {
  if (phase === "reveal") return step(round ? "showdown.coach.reveal" : "coach.reveal");
  if (claim?.seat === you.seat && !you.held) {
    return step("coach.say", { claim: claimText(claim.count, claim.rank) });
  }
  if (claim && you.can.includes("challenge")) {
    const values = { name: seats[claim.seat].name, call: callWord(rules) };
    if (round) return step("showdown.coach.decide", values, "call");
    return step(rules.payback ? "coach.payback" : "coach.call", values, "call");
  }
  return step(round && claim ? "showdown.coach.wait" : "coach.wait");
}

const step = (key: Key, values?: Values, at?: string): Advice => ({
  text: t(key, values),
  at,
  coached: true,
});
