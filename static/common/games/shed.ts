// The games in which the first to shed their cards wins: Classic, Payback, British and Bluff.

import type { Rules } from "../generated/types";
import { t, type Phrase } from "../text/i18n";
import { aboutSeat } from "../text/names";
import { callWord, numeral } from "../text/words";
import type { Game } from "./game";
import { costsOf } from "./turn";

export const SHED: Game = {
  lesson: (rules, hasCushion) => [
    t(`lesson.order.${rules.order}`),
    callLesson(rules, hasCushion),
    t(rules.passing ? "lesson.goal.passing" : "lesson.goal"),
  ],
  inForce,
  inFull,
  wager: "cards",

  suspense({ stakes, last_play }) {
    if (!stakes) return [];
    const { lie, wrong } = costsOf(stakes);
    const costs: Phrase =
      lie === wrong ? ["table.at_stake", { count: lie }] : ["table.costs", { lie, wrong }];
    return last_play ? [["table.all_at_stake"], costs] : [costs];
  },

  outcome(view, { challenger, lie, wrong, taken, paid, swept }, you) {
    const names = { name: view.seats[wrong].name, caller: view.seats[challenger].name };
    const pickup = { ...names, count: taken };
    const news = paid ? "table.news.paid" : lie ? "table.news.lie" : "table.news.truth";
    return {
      brief: [
        aboutSeat(view, wrong, you, "story.takes", { count: taken }),
        ...only(paid, aboutSeat(view, challenger, you, "story.paid", { count: paid })),
      ],
      staged: [
        [lie ? "table.caught" : "table.called_wrong", pickup],
        ...only(paid, ["table.paid", { ...names, count: paid }]),
        ...only(swept, ["table.swept", { count: swept }]),
      ],
      news: [news, { ...pickup, paid }],
    };
  },

  moment: ({ challenger, pile, paid, swept }, subject, caller) => ({
    lines: [
      [challenger === null ? "recap.risked" : "recap.took", { name: subject, count: pile }],
      ...only(paid, ["recap.paid", { name: caller, count: paid }]),
    ],
    notes: only(swept, ["recap.swept", { count: swept }]),
  }),
  overview: "chart",
  figures: (own) => [["figures.picked_up", own.picked_up]],
  left: { heading: "tv.standings.cards", count: (seat) => seat.cards },
  words: {
    ending: "end.about",
    ended: "result.ended",
    winnersPoints: "points.out",
  },
};

const only = (count: number, phrase: Phrase) => (count ? [phrase] : []);

function callLesson(rules: Rules, hasCushion: boolean) {
  const { payback, pickup } = rules;
  const call = callWord(rules);
  if (payback) return t("lesson.call.payback", { call, count: payback });
  if (hasCushion) return t("lesson.call.cushion", { call });
  return t(pickup ? "lesson.call.pickup" : "lesson.call", { call, count: pickup });
}

/** The order of ranks, then whatever else differs from Classic. */
function inForce(rules: Rules) {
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
    rules.turn_s && t("inForce.turn", { seconds: numeral(rules.turn_s) }),
  ]);
}

function inFull(rules: Rules, cushioned: string[]) {
  return present([
    t(`inFull.ending.${rules.ending}`),
    t(`inFull.decks.${rules.decks}`),
    rules.max_cards ? t("inFull.limit", { count: rules.max_cards }) : t("inFull.noLimit"),
    t(`inFull.order.${rules.order}`),
    rules.jokers && t("inFull.jokers"),
    t(rules.passing ? "inFull.passing" : "inFull.noPassing"),
    rules.turn_s && t("inFull.turn", { seconds: numeral(rules.turn_s) }),
    t("inFull.call", { call: callWord(rules), seconds: numeral(rules.challenge_s) }),
    t(rules.pickup ? "inFull.verdict.pickup" : "inFull.verdict", { count: rules.pickup }),
    rules.payback && t("inFull.payback", { count: rules.payback }),
    cushioned.length && t("inFull.cushion", { name: cushioned.join(", ") }),
    t(`inFull.lead.${rules.lead}`),
    t("inFull.lastPlay"),
    t("rules.ahead", { seconds: numeral(Math.min(rules.protected_s, rules.challenge_s)) }),
    t("rules.allow"),
  ]);
}

const present = (lines: (string | number | false)[]) => lines.filter(Boolean).map(String);
