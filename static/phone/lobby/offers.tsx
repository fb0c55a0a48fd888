// What is offered between games in one line, and taken with one tap.

import type { ComponentChildren } from "preact";
import { Character } from "../../common/art/character";
import { GamePicture } from "../../common/art/games";
import { isHeldForNextGame, isPair, joinAs } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { useSettled } from "../device/taps";
import type { Joined } from "../types";

export function Offers({ phone: { view, send, sharers } }: { phone: Joined }) {
  const { you } = view;
  // Two cannot play the game that is chosen, so nothing else about it is offered.
  const offersMore = you.host && !isPair(view);
  return (
    <>
      {isHeldForNextGame(you) && !sharers && (
        <Offer title={t("held.take")} about={t("held.next")} take={() => send(joinAs(you.name))}>
          <Character character={you.character} mood="asleep" />
        </Offer>
      )}
      {you.host && isPair(view) && (
        <Offer title={t("offer.two")} take={() => send({ do: "rules", preset: "showdown" })}>
          <GamePicture preset="showdown" />
        </Offer>
      )}
      {offersMore && view.offer_payback && (
        <Offer title={t("offer.payback")} take={() => send({ do: "rules", preset: "payback" })}>
          <GamePicture preset="payback" />
        </Offer>
      )}
    </>
  );
}

/** It comes up by itself, perhaps under a thumb that was on its way to something else. */
function Offer({
  title,
  about,
  take,
  children,
}: {
  title: string;
  about?: string;
  take: () => unknown;
  children: ComponentChildren;
}) {
  const settled = useSettled();
  return (
    <button class="offer" aria-disabled={!settled} onClick={() => settled && take()}>
      {children}
      <span class="grows">
        {title} {about && <small>{about}</small>}
      </span>
    </button>
  );
}
