// The people on a shared phone: choosing among them, adding one, and moving one to their own phone.

import { Character } from "../../common/art/character";
import { pieOr } from "../../common/store/forfeit";
import { t } from "../../common/text/i18n";
import { NameForm } from "../join/name-form";
import { Recovery } from "../join/recovery";
import { JoinCode } from "../menu/invite";
import { IconButton, named } from "../parts/controls";
import { Offline } from "../parts/notices";
import { Sheet } from "../parts/sheet";
import { inGame } from "../../common/table/situation";

import type { Phone } from "../types";
import type { Member } from "./shared-phone";

/** Between games a tap makes the screen that person's. In a game it brings down their curtain. */
export function Household({
  phone,
  members,
  choose,
  release,
}: {
  phone: Phone;
  members: Member[];
  choose: (token: string) => void;
  release: (member: Member) => void;
}) {
  const { view } = phone;
  const row = (member: Member) => {
    const { id, name, character, seat } = member.view.you;
    const pick = () => {
      phone.close();
      if (phone.putAway) phone.putAway();
      choose(member.token);
    };
    return (
      <div class="row" key={id}>
        <button
          class="button with-face grows"
          aria-pressed={inGame(view) ? undefined : view.you !== null && view.you.id === id}
          onClick={pick}
        >
          <Character character={character} mood={pieOr(view, seat, "calm")} />
          <span class="grows">{named(["ask.me", { name }])}</span>
        </button>
        {members.length > 1 && (
          <IconButton
            icon="more"
            label={t("sharing.move", { name })}
            onClick={() => phone.open(Move, { name, release: () => release(member) })}
          />
        )}
      </div>
    );
  };
  return members.map(row);
}

export const HouseholdSheet = ({ phone }: { phone: Phone }) => (
  <Sheet phone={phone} title={t("share.title")}>
    {phone.household && phone.household(phone)}
  </Sheet>
);

function Move({ phone, name, release }: { phone: Phone; name: string; release: () => void }) {
  const move = () => {
    phone.close();
    release();
  };
  return (
    <Sheet phone={phone} title={named(["sharing.move", { name }])} forOthers>
      <p>{named(["sharing.move.about", { name }])}</p>
      <button class="button gold" onClick={move}>
        {t("sharing.move.yes")}
      </button>
      <JoinCode />
    </Sheet>
  );
}

export const Newcomer = ({ phone, giveUp }: { phone: Phone; giveUp: () => void }) => (
  <main class="page door stack newcomer">
    <h1 class="shout" tabindex="-1" data-landing>
      {t("sharing.who")}
    </h1>
    <p class="lead">{t("sharing.about")}</p>
    <Offline phone={phone} />
    <div hidden={phone.view.asking !== null}>
      <NameForm phone={phone} initial="" action={t("join")} />
    </div>
    <Recovery phone={phone} />
    <button class="button" onClick={giveUp}>
      {t("sharing.back")}
    </button>
  </main>
);
