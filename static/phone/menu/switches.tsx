// The host's switches for who gets in, and for who is given an easier game.

import { t } from "../../common/text/i18n";
import { Switch } from "../parts/controls";
import { hasGone, inGame } from "../standing";

import type { Joined } from "../phone";

export const LockSwitch = ({ phone: { view, send } }: { phone: Joined }) =>
  view.you.host && (
    <Switch
      label={t("lock")}
      about={t("lock.about")}
      on={view.locked}
      onToggle={() => send({ do: "lock", on: !view.locked })}
    />
  );

export function CushionSwitch({ phone: { view, send }, id }: { phone: Joined; id: number }) {
  const seat = view.seats.find((each) => each.id === id);
  if (!view.you.host || inGame(view) || !seat || seat.standing === "bot" || hasGone(seat))
    return null;
  return (
    <Switch
      label={t("cushion")}
      about={t("cushion.about")}
      on={seat.cushion}
      onToggle={() => send({ do: "cushion", player: id, on: !seat.cushion })}
    />
  );
}
