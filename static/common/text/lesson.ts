// The house rules in words: three lines for the lobby, phrases for the TV, sentences for a phone.

import type { Rules } from "../generated/types";
import { language, t } from "./i18n";
import { callWord } from "./words";

/** The game in three short lines: how to play, how to call, and how to win. */
export function lesson(rules: Rules) {
  if (rules.game === "showdown") {
    const call = callWord(rules);
    return (["play", "call", "goal"] as const).map((line) =>
      t(`lesson.showdown.${line}`, { call }),
    );
  }
  return [
    t(`lesson.order.${rules.order}`),
    t(callLesson(rules), { call: callWord(rules), count: rules.payback || rules.pickup }),
    t(rules.passing ? "lesson.goal.passing" : "lesson.goal"),
  ];
}

function callLesson({ payback, pickup }: Rules) {
  if (payback) return "lesson.call.payback";
  return pickup ? "lesson.call.pickup" : "lesson.call";
}

/** The order of ranks, then whatever else differs from Classic. */
export function rulesInForce(rules: Rules) {
  const timed = rules.turn_s && t("inForce.turn", { seconds: seconds(rules.turn_s) });
  if (rules.game === "showdown") return present([t("inForce.showdown"), timed]);
  return present([
    t(`inForce.order.${rules.order}`),
    rules.max_cards && t("inForce.limit", { count: rules.max_cards }),
    rules.payback && t("inForce.payback", { count: rules.payback }),
    rules.pickup && t("inForce.pickup", { count: rules.pickup }),
    rules.passing && t("inForce.passing"),
    rules.jokers && t("inForce.jokers"),
    rules.lead === "winner" && t("inForce.lead"),
    rules.decks !== "auto" && t("inForce.decks", { count: rules.decks }),
    rules.ending === "places" && t("inForce.places"),
    timed,
  ]);
}

/**
 * Everything that a player needs to know to shed their cards, in the order that it happens.
 * @param cushioned The names of those who have a cushion.
 */
export function rulesInFull(rules: Rules, cushioned: string[] = []) {
  return present([
    t(`inFull.ending.${rules.ending}`),
    t(`inFull.decks.${rules.decks}`),
    rules.max_cards ? t("inFull.limit", { count: rules.max_cards }) : t("inFull.noLimit"),
    t(`inFull.order.${rules.order}`),
    rules.jokers && t("inFull.jokers"),
    t(rules.passing ? "inFull.passing" : "inFull.noPassing"),
    rules.turn_s && t("inFull.turn", { seconds: seconds(rules.turn_s) }),
    t("inFull.call", { call: callWord(rules), seconds: seconds(rules.challenge_s) }),
    t(rules.pickup ? "inFull.verdict.pickup" : "inFull.verdict", { count: rules.pickup }),
    rules.payback && t("inFull.payback", { count: rules.payback }),
    cushioned.length && t("inFull.cushion", { name: cushioned.join(", ") }),
    t(`inFull.lead.${rules.lead}`),
    t("inFull.lastPlay"),
  ]);
}

/** @param count Not always whole, and most languages write 2,5. */
const seconds = (count: number) => count.toLocaleString(language());

const present = (lines: (string | number | false)[]) => lines.filter(Boolean).map(String);
