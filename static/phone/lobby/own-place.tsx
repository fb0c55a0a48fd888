// Between games, what concerns this phone's own place: getting a seat, and whose screen it is.

import { t } from "../../common/text/i18n";
import { AnotherTable } from "../join/another-table";
import { Recovery } from "../join/recovery";
import { SeatSwitch } from "../menu/menu";
import { Item } from "../parts/controls";
import { Sheet } from "../parts/sheet";
import { lacksSeat } from "../../common/table/situation";

import type { Joined } from "../types";

export const WaysToASeat = ({ phone }: { phone: Joined }) =>
  lacksSeat(phone.view) && (
    <>
      <SeatSwitch phone={phone} />
      {phone.view.you.seat === null && (
        <>
          <Recovery phone={phone} />
          <AnotherTable phone={phone} />
        </>
      )}
    </>
  );

export const OnThisPhone = ({ phone }: { phone: Joined }) =>
  phone.household && (
    <Item icon="phone" label={t("share.title")} onClick={() => phone.open(Sharers)} />
  );

const Sharers = ({ phone }: { phone: Joined }) => (
  <Sheet phone={phone} title={t("share.title")}>
    {phone.household && phone.household(phone)}
  </Sheet>
);
