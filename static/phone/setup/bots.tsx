// The host's three buttons for adding a bot. Each shows whom it would seat.

import { Character, colourOf } from "../../common/art/character";
import { t } from "../../common/text/i18n";
import { capitalised } from "../../common/text/words";
import { useState } from "preact/hooks";
import { Icon } from "../parts/controls";
import { STRENGTHS, nextOfCast } from "./next-bot";

import type { Joined } from "../phone";

/** A button goes on showing whom it has seated for this long, so a second tap seats nobody. */
const BOW_MS = 700;

export const AddBots = ({ phone }: { phone: Joined }) => (
  <>
    <h3>{t("bots")}</h3>
    {Object.keys(STRENGTHS).map((strength) => (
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
        <span class="shout">{capitalised(t(`bots.${strength}`))}</span>{" "}
        {member && <span style={{ color: colourOf(member.character) }}>{member.name}</span>}{" "}
        <small>{member ? t(`cast.${member.who}.about`) : t("bots.plain")}</small>
      </span>
      <Icon name={bowing ? "tick" : "plus"} />
    </button>
  );
}
