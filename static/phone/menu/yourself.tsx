// Your own face and name, and handing the phone to someone who has their own.

import { Character } from "../../common/art/character";
import { CHARACTERS } from "../../common/generated/facts";
import { t } from "../../common/text/i18n";
import { NameForm } from "../join/name-form";
import { changeHands } from "../join/owners";
import { Item } from "../parts/controls";
import { Sheet, sendAndClose } from "../parts/sheet";
import { CushionSwitch } from "./person";

import type { Joined } from "../types";

export function YourselfSheet({ phone }: { phone: Joined }) {
  const { seats, you } = phone.view;
  const taken = seats
    .filter(({ id, standing, who }) => id !== you.id && (standing !== "bot" || who))
    .map((seat) => seat.character);
  return (
    <Sheet phone={phone} title={t("lobby.character")}>
      <div class="characters">
        {CHARACTERS.map((character) => (
          <button
            aria-label={t(`character.${character}`)}
            aria-pressed={character === you.character}
            aria-disabled={character !== you.character && taken.includes(character)}
            onClick={() => sendAndClose(phone, { do: "character", character })}
          >
            <Character character={character} mood={character === you.character ? "sly" : "calm"} />
          </button>
        ))}
      </div>
      <Item icon="pencil" label={t("rename")} onClick={() => phone.open(Rename)} />
      {!phone.household && (
        <Item icon="phone" label={t("hand_over")} onClick={() => phone.open(HandOver)} />
      )}
      <CushionSwitch phone={phone} id={you.id} />
    </Sheet>
  );
}

const Rename = ({ phone }: { phone: Joined }) => (
  <Sheet phone={phone} title={t("rename")}>
    <p class="aside">{t("rename.about")}</p>
    <NameForm phone={phone} initial={phone.view.you.name} action={t("rename.save")} />
  </Sheet>
);

/** A locked table would let neither of them back in. */
function HandOver({ phone }: { phone: Joined }) {
  const { locked } = phone.view;
  async function handOver() {
    if (await phone.send({ do: "leave" })) changeHands(phone);
  }
  return (
    <Sheet phone={phone} title={t("hand_over")}>
      <p>{t(locked ? "refusal.locked" : "hand_over.about")}</p>
      {!locked && (
        <button class="button gold" onClick={handOver}>
          {t("hand_over.yes")}
        </button>
      )}
      <button class="button" onClick={phone.close}>
        {t("cancel")}
      </button>
    </Sheet>
  );
}
