// Every way to one more player: by their own phone, on this one, or as a bot.

import { t } from "../../common/text/i18n";
import { AnotherTable } from "../join/another-table";
import { InviteSheet } from "../menu/sheets";
import { LockSwitch } from "../menu/switches";
import { Item } from "../parts/controls";
import { Sheet } from "../parts/sheet";
import { inGame } from "../standing";
import { AddBots } from "./bots";

import type { Joined } from "../phone";

export function AddSheet({ phone }: { phone: Joined }) {
  const { view } = phone;
  const isFull = view.places_free === 0;
  return (
    <Sheet phone={phone} title={t("add.title")}>
      <Item icon="code" label={t("invite")} onClick={() => phone.open(InviteSheet)} />
      <Item icon="phone" label={t("share")} about={t("share.about")} onClick={phone.addSomeone} />
      <LockSwitch phone={phone} />
      {isFull && <AnotherTable phone={phone} />}
      {!isFull && view.you.host && !inGame(view) && (
        <>
          <AddBots phone={phone} />
          <p class="aside lead" role="status">
            {t("over.next", { count: view.next_players })}
          </p>
        </>
      )}
    </Sheet>
  );
}
