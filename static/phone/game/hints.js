// Short hints for someone's first few turns on this device, and a coach for a taught first lap.

import { t } from "../../common/text/i18n.js";
import { recall, remember } from "../../common/ui/settings.js";
import { useState } from "../../common/ui/preact.js";
import { callWord, claimText, rankPlural } from "../../common/text/words.js";

/** @import { Choice } from "../hand/choice.js" */
/** @import { Joined } from "../phone" */

const PLAYS_TO_LEARN = 3;

export function useLearning() {
  const [plays, setPlays] = useState(() => Number(recall("plays")));
  const countPlay = () => {
    remember("plays", String(plays + 1));
    setPlays(plays + 1);
  };
  return { learning: plays < PLAYS_TO_LEARN, countPlay };
}

/**
 * No hint depends on what the hand holds, or it would be a tell.
 * @param {Joined} phone
 * @param {Choice} choice
 */
export function hint({ view, prefers }, { cards, rank }) {
  const { can, hand, picked_up, ahead } = view.you;
  if (ahead || view.phase === "reveal") return "";
  if (can.includes("play_next")) return t("hint.next");
  if (can.includes("challenge")) return t("hint.window");
  if (hand.length === 0) return "";
  if (prefers.hidden) return t("hint.hidden");
  if (!can.includes("play")) return t(picked_up.length ? "hint.fresh" : "hint.ahead");
  if (!rank) return t("hint.rank");
  return cards.length ? t("hint.play") : t("hint.pick", { ranks: rankPlural(rank) });
}

/**
 * The next step of a taught first lap, and the class of the control to point at.
 * @param {Joined} phone
 * @param {Choice} choice
 * @returns {{text: string, at?: string}}
 */
export function coaching(phone, choice) {
  const { view, prefers } = phone;
  const { cards, rank } = choice;
  if (!view.you.can.includes("play")) return coachingOutOfTurn(view);
  if (prefers.hidden) return { text: t("hint.hidden") };
  if (!rank) return { text: t("coach.rank"), at: "ranks" };
  if (!cards.length) return { text: t("coach.pick", { ranks: rankPlural(rank) }), at: "hand" };
  return { text: t("coach.play", { claim: claimText(cards.length, rank) }), at: "play" };
}

/**
 * The steps that need no hand, and so suit a shared phone's public table too.
 * @param {Joined["view"]} view
 * @returns {{text: string, at?: string}}
 */
export function coachingOutOfTurn({ claim, phase, rules, seats, you }) {
  if (phase === "reveal") return { text: t("coach.reveal") };
  if (claim && claim.seat === you.seat) {
    return { text: t("coach.say", { claim: claimText(claim.count, claim.rank) }) };
  }
  if (claim && you.can.includes("challenge")) {
    const values = { name: seats[claim.seat].name, call: callWord(rules) };
    return { text: t("coach.call", values), at: "call" };
  }
  return { text: t("coach.wait") };
}
