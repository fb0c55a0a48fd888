// What is offered between games in one line, and taken with one tap.

import type { ComponentChildren } from "preact";
import { Character, Cushion } from "../../common/art/character";
import { GamePicture } from "../../common/art/games";
import { isHeldForNextGame, isPair, joinAs } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { CutName } from "../../common/text/names";
import { useSettled } from "../../common/ui/taps";
import type { Joined } from "../types";
import { castNames, castOf, isAlone } from "./alone";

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
      {you.host && view.offer_cast.length > 0 && !isAlone(view) && (
        <Offer
          title={t("offer.harder", { name: castNames(view.offer_cast) })}
          take={() => send({ do: "start", teach: true, cast: view.offer_cast })}
        >
          {castOf(view.offer_cast).map(({ character }) => (
            <Character character={character} mood="sly" />
          ))}
        </Offer>
      )}
      {you.host && <AnyoneYoung view={view} send={send} />}
    </>
  );
}

const MOST_IN_A_ROW = 6;

/** Asked of all who are new, until their first deal. A child who scans first is the host. */
function AnyoneYoung({ view: { ask_young, seats }, send }: Pick<Joined, "view" | "send">) {
  const asked = seats.filter(({ id }) => ask_young.includes(id));
  if (asked.length === 0) return null;
  const names = asked.map(({ name }) => name);
  const across = Math.ceil(asked.length / Math.ceil(asked.length / MOST_IN_A_ROW));
  return (
    <section class="young" aria-label={t("young.ask")}>
      <p aria-live="polite">{t(asked.some((each) => each.cushion) ? "young.done" : "young.ask")}</p>
      <ul>
        {asked.map(({ id, name, character, cushion }) => (
          <li key={id} style={{ flexBasis: `${100 / across}%` }}>
            <button
              class="sitter"
              aria-label={t("young.is", { name })}
              aria-pressed={cushion}
              onClick={() => send({ do: "young", player: id, on: !cushion })}
            >
              <span class="portrait">
                {cushion && <Cushion />}
                <Character character={character} mood={cushion ? "cleared" : "calm"} />
              </span>
              <span class="sitter-name">
                <CutName name={name} among={names} />
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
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
