// The rules of the table's game, in full.

import { gameFor } from "../../common/games/games";
import { t } from "../../common/text/i18n";
import { presetName } from "../../common/text/words";
import { Sheet, closeSheet } from "../parts/sheet";
import type { Joined } from "../types";

export function RulesSheet({ phone: { view } }: { phone: Joined }) {
  const cushioned = view.seats.filter((seat) => seat.cushion).map(({ name }) => name);
  const { inFull } = gameFor(view.rules);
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
