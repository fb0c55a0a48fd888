// Before a game, on one screen: the people, the game, the length, the pace and Start.

import { Character } from "../../common/art/character";
import { gameFor } from "../../common/games/games";
import type { Evening, Face } from "../../common/generated/types";
import { isHeldForNextGame, isPair, waitingNames } from "../../common/table/situation";
import { t, type Key } from "../../common/text/i18n";
import { Names, named } from "../../common/text/names";
import { Fit } from "../../common/ui/fit";
import { rest } from "../background";
import { Notices, Offline } from "../parts/notices";
import { TopBar, roleOf } from "../parts/top-bar";
import type { Joined, OwnView } from "../types";
import { Choices } from "./choices";
import { Faces } from "./faces";
import { Offers } from "./offers";
import { OnThisPhone, WaysToASeat } from "./own-place";
import { Start } from "./start";
import "./lobby.css";
import "./felt.css";

/** Lines that a household which has played before can do without. */
const ROUTINE = ["lobby.host.about", "lobby.player.about"];

export function Lobby({ phone }: { phone: Joined }) {
  const { view } = phone;
  const { you } = view;
  const waiting = waitingNames(view);
  const { champions, last_evening: evening } = view.house;
  const hasChampion = champions.length > 0;
  const watchers = view.watchers.length - waiting.length;
  const [title, about] = welcome(view);
  // A TV that is in sight gives this warning itself, and a household has had it.
  const warnsOfLid = you.host && view.show.on_phones && view.game_number === 0 && !hasChampion;
  return (
    <div class="page lobby gathering">
      <TopBar phone={phone} status={roleOf(you)} />
      <main data-scrolls>
        <Offline phone={phone} />
        <Notices phone={phone} />
        <div class="lobby-parts">
          <div class="lobby-felt">
            <h1 class="shout" tabindex={-1} data-landing>
              <Fit as="span">{t(title)}</Fit>
            </h1>
            {!(hasChampion && ROUTINE.includes(about)) && <p>{t(about)}</p>}
            <Faces phone={phone} />
            {view.locked && <p>{t("household.locked")}</p>}
            {waiting.length > 0 && <p>{named(["lobby.waiting", { name: waiting.join(", ") }])}</p>}
            {watchers > 0 && <p>{t("people.watching", { count: watchers })}</p>}
            {hasChampion && <LastTime champions={champions} evening={evening} />}
          </div>
          <div class="stack lobby-choices">
            <WaysToASeat phone={phone} />
            <OnThisPhone phone={phone} />
            {rest && <rest.MixedNext phone={phone} />}
            <Offers phone={phone} />
            <Choices phone={phone} />
            {!you.host && !view.match && (
              <ol class="steps">
                {gameFor(view.rules)
                  .lesson(
                    view.rules,
                    view.seats.some(({ id, cushion }) => cushion && id === view.you.id),
                    view.next_players,
                  )
                  .map((line) => (
                    <li>{line}</li>
                  ))}
              </ol>
            )}
            {warnsOfLid && rest && <rest.LidWarning />}
            {rest && <rest.Points phone={phone} />}
          </div>
        </div>
      </main>
      <footer>
        <Start phone={phone} />
      </footer>
    </div>
  );
}

/** The catalogue keys of the heading, and of the line under it. */
function welcome(view: OwnView): [Key, Key] {
  const { you } = view;
  if (you.host)
    return ["lobby.host", you.can.includes("start") ? "lobby.host.about" : "lobby.host.few"];
  if (you.next_deal !== "in") return ["lobby.watcher", "lobby.watcher.about"];
  if (isHeldForNextGame(you)) return ["lobby.held", "lobby.held.about"];
  if (isPair(view)) return ["lobby.player", "offer.two"];
  return ["lobby.player", you.seat === null ? "lobby.player.for_a_bot" : "lobby.player.about"];
}

const CROWNS_SHOWN = 2;

export const LastTime = ({
  champions,
  evening,
}: {
  champions: Face[];
  evening: Evening | null;
}) => (
  <div class="last-time">
    {champions.slice(0, CROWNS_SHOWN).map(({ character }) => (
      <Character character={character} mood="winning" />
    ))}
    <div class="grows">
      <p class="reigning">
        {t(champions.length > 1 ? "household.champions" : "household.champion")}
        {" · "}
        <span class="shout">
          <Names players={champions} />
        </span>
      </p>
      {evening && evening.winners.length > 0 && (
        <>
          <small>{t("household.last_time", { count: evening.games })}</small>
          <p>
            {evening.winners.map((winner) => (
              <Wins {...winner} />
            ))}
          </p>
        </>
      )}
    </div>
  </div>
);

const Wins = ({ name, wins }: { name: string; wins: number }) => (
  <span class="last-wins">
    <bdi>{name}</bdi>{" "}
    <span role="img" aria-label={t("wins", { count: wins })}>
      ★{wins}
    </span>
  </span>
);
