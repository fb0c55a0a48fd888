// The public table on a phone, for anyone who has no cards to look at.

import { CardBack, CardFace } from "../../common/art/card";
import { Character, colourOf } from "../../common/art/character";
import { keyIn, t } from "../../common/text/i18n";
import { bearsOut } from "../../common/text/words";
import { classes } from "../../common/ui/helpers";
import type { Phone } from "../types";
import { moodAt } from "./rail";
import "./public-table.css";

export function PublicTable({ phone }: { phone: Phone }) {
  const { view, variant } = phone;
  return (
    <>
      <Felt phone={phone} />
      <ol class="seats">
        {view.seats.map((seat, index) => {
          const current = index === view.to_play;
          return (
            <li key={seat.id} aria-current={current}>
              <Character character={seat.character} mood={moodAt(view, index)} />
              <p class="grows">
                <bdi style={{ color: colourOf(seat.character) }}>{seat.name}</bdi>
                <small>
                  {seat.place
                    ? t("place", { nth: t(keyIn("nth", seat.place)) })
                    : t("cards", { count: seat.cards })}
                </small>
                {variant && <variant.BesideSeat seat={seat} view={view} />}
              </p>
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** The claimed cards: face down until the verdict. The banner says the same in words. */
export function Felt({ phone: { view } }: { phone: Phone }) {
  const { claim, pile, reveal } = view;
  const shown = reveal ? reveal.cards : null;
  const faces = shown || Array<null>(claim ? claim.count : Math.min(pile, 3)).fill(null);
  return (
    <div class={classes("felt", !claim && "resting")} aria-hidden="true">
      {faces.map((card) => (
        <span class="slot">
          <span class={classes("laid", card && claim && !bearsOut(card, claim.rank) && "false")}>
            {card ? <CardFace card={card} face="column" /> : <CardBack claim={claim?.rank} />}
          </span>
        </span>
      ))}
    </div>
  );
}
