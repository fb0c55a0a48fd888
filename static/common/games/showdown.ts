// Showdown: whoever is wrong lifts a dish, and the last clean face wins.

import type { Rules, View } from "../generated/types";
import { t, type Key, type Suffix } from "../text/i18n";
import { aboutSeat } from "../text/names";
import { callWord, numeral } from "../text/words";
import type { Game } from "./game";

export const SHOWDOWN: Game = {
  lesson: (rules, _, players) =>
    (["play", "call", players === 2 ? "goal.duel" : "goal"] as const).map((line) =>
      t(`lesson.showdown.${line}`, { call: callWord(rules) }),
    ),
  inForce: (rules) => [t("inForce.showdown"), ...timeLimit(rules, "inForce.turn")],

  inFull(rules, cushioned) {
    const values = { call: callWord(rules), name: cushioned.join(", ") };
    const told = (...parts: Suffix<"showdown.sheet">[]) =>
      parts.map((part) => t(`showdown.sheet.${part}`, values));
    return [
      ...told("aim", "round", "turn", "call", "verdict", "forfeit", "dishes", "duel"),
      ...(cushioned.length ? told("cushion") : []),
      ...told("empty", "next"),
      ...timeLimit(rules, "inFull.turn"),
    ];
  },

  wager: "dish",
  suspense: ({ seats }, { by_table, challenger }) => [
    by_table && challenger !== null
      ? ["showdown.table_called", { name: seats[challenger].name }]
      : ["showdown.stakes"],
  ],

  outcome(view, { turn, wrong, pie }, you) {
    const told = (reader: number | null) =>
      pie === null
        ? aboutSeat(view, wrong, reader, "showdown.must_lift")
        : underTheLid(view, wrong, reader, pie, turn);
    return { brief: [told(you)], staged: [told(null)], news: told(null) };
  },

  moment: ({ pie, dishes }, subject) => ({
    lines: [
      [
        pie === null ? "recap.odds" : pie ? "recap.pie" : "recap.escape",
        { name: subject, count: dishes },
      ],
    ],
    notes: [],
  }),
  overview: "rounds",
  figures: (own) => [
    ["figures.escapes", own.escapes],
    ["figures.pies_served", own.pies_served],
  ],
  left: { heading: "showdown.standings", count: (seat) => seat.dishes.length },
  words: {
    ending: "showdown.end.about",
    ended: "showdown.ended",
    winnersPoints: "points.last_in",
  },
};

const timeLimit = ({ turn_s }: Rules, key: Key) =>
  turn_s ? [t(key, { seconds: numeral(turn_s) })] : [];

/** What the lid of that turn hid. In a duel, only someone's last pie puts them out. */
export function underTheLid(
  view: View,
  seat: number,
  you: number | null,
  pie: boolean,
  turn: number,
) {
  if (!pie) return aboutSeat(view, seat, you, "showdown.spared");
  const hadAnother = view.recent.some(
    (past) => past.turn > turn && past.wrong === seat && past.pie,
  );
  const isOut = view.seats[seat].place !== null && !hadAnother;
  return aboutSeat(view, seat, you, isOut ? "showdown.pied" : "showdown.pied_on");
}
