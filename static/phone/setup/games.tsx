// The host's choice of game: a card for each preset, and the way on to every house rule.

import { PRESETS } from "../../common/link/facts";
import { t } from "../../common/text/i18n";
import { GameCard } from "../games/card";
import { Item } from "../parts/controls";
import { Sheet, sendAndClose } from "../parts/sheet";
import { HouseRulesSheet } from "./house-rules";

import type { Joined } from "../phone";

export function GamesSheet({ phone }: { phone: Joined }) {
  const { view } = phone;
  const presets = view.preset === null ? [null, ...PRESETS] : PRESETS;
  const choose = (preset: string | null) =>
    preset === null ? phone.close() : sendAndClose(phone, { do: "rules", preset });
  return (
    <Sheet phone={phone} title={t("games")}>
      {presets.map((preset) => (
        <GameCard
          key={preset}
          view={view}
          preset={preset}
          chosen={preset === view.preset}
          onClick={() => choose(preset)}
        />
      ))}
      <Item icon="sliders" label={t("house.open")} onClick={() => phone.open(HouseRulesSheet)} />
    </Sheet>
  );
}
