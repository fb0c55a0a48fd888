// Between the games of a mixed match: three cards for whoever picks, and then the next game's own.

import type { Preset } from "../../common/generated/types";
import { mixing, pickerOf } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { useSettled } from "../../common/ui/taps";
import { GameCard } from "../lobby/game-card";
import type { Guest, Joined } from "../types";

export function MixedNext({ phone }: { phone: Joined }) {
  const { view } = phone;
  const match = mixing(view);
  if (!match) return null;
  const picker = phone.everyone.find((each) => each.view.you.can.includes("pick"));
  if (picker)
    return <Pick picker={picker} choices={match.choices} byName={phone.sharers !== null} />;
  if (pickerOf(view)) return null;
  return (
    <section class="stack next-game">
      <h2 class="shout">{t(match.final ? "match.final_next" : "mix.next")}</h2>
      <GameCard view={view} preset={view.preset} />
    </section>
  );
}

function Pick({
  picker: { view, send },
  choices,
  byName,
}: {
  picker: Guest;
  choices: Preset[];
  byName: boolean;
}) {
  // It comes up by itself, perhaps under a thumb that was on its way to the call button.
  const settled = useSettled();
  return (
    <section class="stack next-game picking">
      <h2 class="shout" aria-live="polite">
        {named([byName ? "mix.pick.named" : "mix.pick", { name: view.you.name }])}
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
