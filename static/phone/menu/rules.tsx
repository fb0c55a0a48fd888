// The rules of the table's game, in full.

import { language, t } from "../../common/text/i18n";
import { callWord } from "../../common/text/words";

import type { Rules as HouseRules } from "../../common/generated/types";

export function Rules({ rules, cushioned }: { rules: HouseRules; cushioned: string[] }) {
  const values = { call: callWord(rules), name: cushioned.join(", ") };
  const told = (...parts: string[]): string[] =>
    parts.map((part) => t(`showdown.sheet.${part}`, values));
  const seconds = rules.turn_s.toLocaleString(language());
  const sentences = [
    ...told("aim", "round", "turn", "call", "verdict", "forfeit", "dishes"),
    ...(cushioned.length ? told("cushion") : []),
    ...told("empty", "next"),
    ...(rules.turn_s ? [t("inFull.turn", { seconds })] : []),
    t("rules.slow"),
  ];
  return (
    <ol class="steps">
      {sentences.map((sentence) => (
        <li>{sentence}</li>
      ))}
    </ol>
  );
}
