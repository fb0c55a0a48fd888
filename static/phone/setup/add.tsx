// Every way to one more player: by their own phone, on this one, or as a bot.

import { useState } from "preact/hooks";
import { Character, colourOf } from "../../common/art/character";
import { CAST } from "../../common/generated/facts";
import type { Seat } from "../../common/generated/types";
import { inGame } from "../../common/table/situation";
import { keyIn, t } from "../../common/text/i18n";
import { keysOf } from "../../common/ui/helpers";
import { useDevice } from "../device/device";
import { AnotherTable } from "../join/other-tables";
import { InviteSheet } from "../menu/invite";
import { LockSwitch } from "../menu/person";
import { Icon, Item } from "../parts/controls";
import { Sheet, openSheet } from "../parts/sheet";
import type { Joined } from "../types";

export function AddSheet({ phone }: { phone: Joined }) {
  const { view } = phone;
  const { addSomeone } = useDevice();
  const isFull = view.places_free === 0;
  return (
    <Sheet title={t("add.title")}>
      <Item icon="code" label={t("invite")} onClick={() => openSheet(InviteSheet)} />
      <Item icon="phone" label={t("share")} about={t("share.about")} onClick={addSomeone} />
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

/** A button goes on showing whom it has seated for this long, so a second tap seats nobody. */
const BOW_MS = 700;

const AddBots = ({ phone }: { phone: Joined }) => (
  <>
    <h3>{t("bots")}</h3>
    {keysOf(STRENGTHS).map((strength) => (
      <AddBot phone={phone} strength={strength} />
    ))}
  </>
);

function AddBot({
  phone: { view, send },
  strength,
}: {
  phone: Joined;
  strength: keyof typeof STRENGTHS;
}) {
  const next = nextOfCast(strength, view.seats);
  const [bowing, setBowing] = useState<{ member: typeof next } | null>(null);
  const member = bowing ? bowing.member : next;

  async function add() {
    if (bowing) return;
    setBowing({ member });
    const seated = await send({
      do: "add_bot",
      ...(member ? { who: member.who } : { level: strength }),
    });
    setTimeout(() => setBowing(null), seated ? BOW_MS : 0);
  }

  return (
    <button
      class="option add-bot"
      aria-disabled={bowing !== null || !view.you.can.includes("add_bot")}
      data-bowing={bowing !== null}
      onClick={add}
    >
      {member ? (
        <Character character={member.character} mood={bowing ? "sly" : "calm"} />
      ) : (
        <span class="character">
          <Icon name="bot" />
        </span>
      )}
      <span class="grows">
        <span class="shout">{t(`level.${strength}`)}</span>{" "}
        {member && <span style={{ color: colourOf(member.character) }}>{member.name}</span>}{" "}
        <small>{member ? t(keyIn("cast", `${member.who}.about`)) : t("bots.plain")}</small>
      </span>
      <Icon name={bowing ? "tick" : "plus"} />
    </button>
  );
}

/** Easy, medium and hard, each with the levels of the cast that it draws on, in order. */
export const STRENGTHS = { rookie: ["rookie"], regular: ["regular"], shark: ["shark", "steady"] };

/** Someone whose face a guest is wearing comes last, since they would have to sit down in another. */
export function nextOfCast(
  strength: keyof typeof STRENGTHS,
  seats: Pick<Seat, "who" | "character" | "standing">[],
): (typeof CAST)[number] | undefined {
  const staying = seats.filter(({ standing }) => standing !== "removed");
  const guests = staying.filter(({ standing }) => standing !== "bot");
  const free = STRENGTHS[strength]
    .map((level) => CAST.filter((member) => member.level === level))
    .reduce((all, some) => [...all, ...some])
    .filter(({ who }) => !staying.some((seat) => seat.who === who));
  return (
    free.find(({ character }) => !guests.some((seat) => seat.character === character)) || free[0]
  );
}
