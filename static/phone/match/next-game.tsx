// Between the games of a mixed match: three cards for whoever picks, and then the next game's own.

import { pickerOf } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { useSettled } from "../device/taps";
import { GameCard } from "../lobby/game-card";
import { named } from "../parts/controls";

import type { Match } from "../../common/generated/types";
import type { Joined } from "../types";

export function NextGame({ phone, match }: { phone: Joined; match: Match }) {
  const { view } = phone;
  const picker = phone.everyone.find((each) => each.view.you.can.includes("pick"));
  if (picker) return <Pick picker={picker} choices={match.choices} />;
  if (pickerOf(view)) return null;
  return (
    <section class="stack next-game">
      <h2 class="shout">{t(match.final ? "match.final_next" : "mix.next")}</h2>
      <GameCard view={view} preset={view.preset} />
    </section>
  );
}

function Pick({ picker: { view, send, sharers }, choices }: { picker: Joined; choices: string[] }) {
  // It comes up by itself, perhaps under a thumb that was on its way to the call button.
  const settled = useSettled();
  return (
    <section class="stack next-game picking">
      <h2 class="shout" aria-live="polite">
        {named([sharers ? "mix.pick.named" : "mix.pick", { name: view.you.name }])}
      </h2>
      {choices.map((preset) => (
        <GameCard
          key={preset}
          view={view}
          preset={preset}
          acts
          off={!settled}
          onClick={() => settled && send({ do: "pick", preset })}
        />
      ))}
    </section>
  );
}
