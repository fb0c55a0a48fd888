// Between games, what concerns this phone's own place: getting a seat, and whose screen it is.

import { isHeldForNextGame, lacksSeat } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { openLateSheet, rest } from "../background";
import { Recovery } from "../join/recovery";
import { Item, Switch } from "../parts/controls";
import type { Joined } from "../types";

export const WaysToASeat = ({ phone }: { phone: Joined }) =>
  lacksSeat(phone.view) && (
    <>
      <SeatSwitch phone={phone} />
      {phone.view.you.seat === null && (
        <>
          <Recovery phone={phone} />
          {rest && <rest.AnotherTable phone={phone} />}
        </>
      )}
    </>
  );

export const OnThisPhone = ({ phone }: { phone: Joined }) =>
  phone.listSharers && (
    <Item
      icon="phone"
      label={t("share.title")}
      onClick={() => openLateSheet((rest) => rest.SharersSheet)}
    />
  );

export function SeatSwitch({ phone: { view, send } }: { phone: Joined }) {
  const { next_deal } = view.you;
  const wanted = next_deal === "in" || next_deal === "waiting";
  return (
    <Switch
      label={t("sit")}
      about={isHeldForNextGame(view.you) ? t("held.next") : t(`sit.${next_deal}`)}
      on={wanted}
      onToggle={() => send({ do: wanted ? "watch" : "sit" })}
    />
  );
}
