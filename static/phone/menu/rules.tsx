// The rules of the table's game, in full.

import type { Rules } from "../../common/generated/types";
import { language, t, type Suffix } from "../../common/text/i18n";
import { rulesInFull } from "../../common/text/lesson";
import { callWord, presetName } from "../../common/text/words";
import { Sheet, closeSheet } from "../parts/sheet";
import type { Joined } from "../types";

export function RulesSheet({ phone: { view } }: { phone: Joined }) {
  const cushioned = view.seats.filter((seat) => seat.cushion).map(({ name }) => name);
  const inFull = view.rules.game === "showdown" ? showdownRules : sheddingRules;
  return (
    <Sheet title={t("rules.title", { preset: presetName(view) })}>
      <ol class="steps">
        {[...inFull(view.rules, cushioned), t("rules.slow")].map((sentence) => (
          <li>{sentence}</li>
        ))}
      </ol>
      <p class="aside">{t("rules.keys")}</p>
      <button class="button gold" onClick={closeSheet}>
        {t("rules.done")}
      </button>
    </Sheet>
  );
}

/** With what a phone's buttons add to them. */
function sheddingRules(rules: Rules, cushioned: string[]) {
  const seconds = Math.min(rules.protected_s, rules.challenge_s).toLocaleString(language());
  return [...rulesInFull(rules, cushioned), t("rules.ahead", { seconds }), t("rules.allow")];
}

function showdownRules(rules: Rules, cushioned: string[]) {
  const values = { call: callWord(rules), name: cushioned.join(", ") };
  const told = (...parts: Suffix<"showdown.sheet">[]) =>
    parts.map((part) => t(`showdown.sheet.${part}`, values));
  const seconds = rules.turn_s.toLocaleString(language());
  return [
    ...told("aim", "round", "turn", "call", "verdict", "forfeit", "dishes"),
    ...(cushioned.length ? told("cushion") : []),
    ...told("empty", "next"),
    ...(rules.turn_s ? [t("inFull.turn", { seconds })] : []),
  ];
}
