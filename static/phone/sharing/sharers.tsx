// The people on a shared phone: choosing among them, adding one, and moving one to their own phone.

import { Character } from "../../common/art/character";
import { pieOr } from "../../common/store/forfeit";
import { inGame } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { NameForm } from "../join/name-form";
import { Recovery, SeatRequest } from "../join/recovery";
import { JoinCode } from "../menu/invite";
import { IconButton } from "../parts/controls";
import { Offline } from "../parts/notices";
import { Sheet, closeSheet, openSheet } from "../parts/sheet";
import type { Phone } from "../types";
import type { Sharer } from "./shared-phone";

/** Between games a tap makes the screen that person's. In a game it brings down their curtain. */
export function Sharers({
  phone,
  sharers,
  choose,
  release,
}: {
  phone: Phone;
  sharers: Sharer[];
  choose: (sharer: Sharer) => void;
  release: (sharer: Sharer) => void;
}) {
  const { view } = phone;
  const row = (sharer: Sharer) => {
    const { id, name, character, seat } = sharer.view.you;
    const pick = () => {
      closeSheet();
      if (phone.putAway) phone.putAway();
      choose(sharer);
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
        {sharers.length > 1 && (
          <IconButton
            icon="more"
            label={t("sharing.move", { name })}
            onClick={() => openSheet(() => <Move name={name} release={() => release(sharer)} />)}
          />
        )}
      </div>
    );
  };
  return sharers.map(row);
}

export const SharersSheet = ({ phone }: { phone: Phone }) => (
  <Sheet title={t("share.title")}>{phone.listSharers?.(phone)}</Sheet>
);

function Move({ name, release }: { name: string; release: () => void }) {
  const move = () => {
    closeSheet();
    release();
  };
  return (
    <Sheet title={named(["sharing.move", { name }])} forOthers>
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
    <h1 class="shout" tabindex={-1} data-landing>
      {t("sharing.who")}
    </h1>
    <p class="lead">{t("sharing.about")}</p>
    <Offline phone={phone} />
    <div hidden={phone.view.asking !== null}>
      <NameForm phone={phone} initial="" action={t("join")} />
    </div>
    <OwnApproval phone={phone} />
    <Recovery phone={phone} />
    <button class="button" onClick={giveUp}>
      {t("sharing.back")}
    </button>
  </main>
);

/** Whoever must approve the newcomer's request for a seat may be on this very phone. */
function OwnApproval({ phone: { view, everyone } }: { phone: Phone }) {
  const request = view.requests.find(({ id }) => id === view.asking);
  const approver = request && everyone.find((each) => each.view.you.approves.includes(request.id));
  return approver && <SeatRequest key={request.id} phone={approver} request={request} />;
}
