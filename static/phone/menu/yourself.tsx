// Your own face and name, and handing the phone to someone who has their own.

import { Character } from "../../common/art/character";
import { CHARACTERS } from "../../common/generated/facts";
import { t } from "../../common/text/i18n";
import { useDevice } from "../device/device";
import { NameForm } from "../join/name-form";
import { changeHands } from "../join/owners";
import { Item } from "../parts/controls";
import { Sheet, closeSheet, openSheet, sendAndClose } from "../parts/sheet";
import type { Joined } from "../types";
import { CushionSwitch } from "./person";

export function YourselfSheet({ phone }: { phone: Joined }) {
  const { seats, you } = phone.view;
  const taken = seats
    .filter(({ id, standing, who }) => id !== you.id && (standing !== "bot" || who))
    .map((seat) => seat.character);
  return (
    <Sheet title={t("lobby.character")}>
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
      <Item icon="pencil" label={t("rename")} onClick={() => openSheet(Rename)} />
      {!phone.listSharers && (
        <Item icon="phone" label={t("hand_over")} onClick={() => openSheet(HandOver)} />
      )}
      <CushionSwitch phone={phone} id={you.id} />
    </Sheet>
  );
}

const Rename = ({ phone }: { phone: Joined }) => (
  <Sheet title={t("rename")}>
    {phone.view.you.has_played && <p class="aside">{t("rename.about")}</p>}
    <NameForm phone={phone} initial={phone.view.you.name} action={t("rename.save")} />
  </Sheet>
);

/** A locked table would let neither of them back in. */
function HandOver({ phone }: { phone: Joined }) {
  const device = useDevice();
  const { locked } = phone.view;
  async function handOver() {
    if (await phone.send({ do: "leave" })) changeHands(device);
  }
  return (
    <Sheet title={t("hand_over")}>
      <p>{t(locked ? "refusal.locked" : "hand_over.about")}</p>
      {!locked && (
        <button class="button gold" onClick={handOver}>
          {t("hand_over.yes")}
        </button>
      )}
      <button class="button" onClick={closeSheet}>
        {t("cancel")}
      </button>
    </Sheet>
  );
}
