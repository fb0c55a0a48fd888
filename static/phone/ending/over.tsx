// After a game: the winner, your own figures, the evening's score, and the next deal.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Character } from "../../common/art/character";
import { gameOn } from "../../common/games/games";
import type { Match } from "../../common/generated/types";
import { championLine, standingsOf } from "../../common/match/words";
import { isInCeremony } from "../../common/store/ending";
import { cardsBeforeCall } from "../../common/table/situation";
import { keyIn, t } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { recall, remember } from "../../common/ui/storage";
import { winnersLine } from "../game/headline";
import { Choices } from "../lobby/choices";
import { Offers } from "../lobby/offers";
import { OnThisPhone, WaysToASeat } from "../lobby/own-place";
import { Start } from "../lobby/start";
import { finishedMatch, useKeptPodium } from "../match/last-podium";
import { MixedNext } from "../match/next-game";
import { KeptPodium } from "../match/podium";
import { Points } from "../match/points";
import { Ending } from "../no-tv/ending";
import { LastPlay } from "../no-tv/reveals";
import { Remark } from "../no-tv/room";
import { Item } from "../parts/controls";
import { Notices, Offline } from "../parts/notices";
import { openSheet } from "../parts/sheet";
import { TopBar, roleOf } from "../parts/top-bar";
import { AddSheet } from "../setup/add";
import type { Guest, Joined } from "../types";
import { Figures } from "./figures";
import "./over.css";

/** With a podium, this screen outlasts its phase. */
export function Over({ phone, podium }: { phone: Joined; podium?: Match }) {
  useKeptPodium(phone);
  if (podium && !finishedMatch(phone.view)) return <KeptPodium phone={phone} podium={podium} />;
  return <AfterGame phone={phone} />;
}

/** With no TV, the recap or the ceremony takes the screen while it runs, unless it is closed. */
function AfterGame({ phone }: { phone: Joined }) {
  const { view, ending } = phone;
  const part = ending?.part;
  // The device remembers it, since a shared phone starts this screen afresh for each person.
  const [closedFor, setClosedFor] = useState(recall("recap_closed"));
  const close = () => {
    remember("recap_closed", String(view.game));
    setClosedFor(view.game);
  };
  const isOn = part === "ceremony" || part === "recap";

  // The table is waiting for whoever picks the next game, so the recap does not hide their choice.
  const picks = phone.everyone.some((each) => each.view.you.can.includes("pick"));
  if (!view.show.on_phones || !isOn || picks || closedFor === view.game)
    return <Results phone={phone} />;
  return <Ending phone={phone} onClose={close} />;
}

/** Start stands high on this screen, clear of where a late tap on the call button would land. */
function Results({ phone }: { phone: Joined }) {
  const { view } = phone;
  const { result } = view;
  const last = view.show.on_phones && result?.last_play;
  const champions = phone.ending?.championTold && finishedMatch(view);
  const isCeremonyOn = isInCeremony(phone);
  const nextGame = !isCeremonyOn && <NextGame phone={phone} />;
  return (
    <div class="page over">
      <TopBar phone={phone} status={roleOf(view.you)} />
      <main class="stack">
        <Offline phone={phone} />
        <Notices phone={phone} />
        {champions ? <Champions match={champions} /> : <Result phone={phone} />}
        <Start phone={phone} />
        <MixedNext phone={phone} />
        {view.you.host && <HostControls phone={phone} />}
        {!isCeremonyOn && <Offers phone={phone} />}
        <WaysToASeat phone={phone} />
        {last && <LastPlay shown={phone} play={last} name={result.players[last.player].name} />}
        <OnThisPhone phone={phone} />
        <Points phone={phone} />
        {view.you.host && nextGame}
        <Figures phone={phone} />
        {!view.you.host && nextGame}
        {result?.has_replay && (
          <Item icon="film" label={t("over.replay")} href={`games/${view.game}`} />
        )}
      </main>
    </div>
  );
}

/** People leave at the end of a game, and their seats may have to be filled. */
const NextGame = ({ phone }: { phone: Joined }) => (
  <>
    <Choices phone={phone} />
    <Item
      icon="plus"
      label={t("add.title")}
      about={t("over.next", { count: phone.view.next_players })}
      onClick={() => openSheet(AddSheet)}
    />
  </>
);

/** Once a match is over, its champion leads the screen, and the last game's winner does not. */
const Champions = ({ match }: { match: Match }) => (
  <div class="result">
    <Crowned winners={standingsOf(match, match.champions)} />
    <h1 class="shout" tabindex={-1} data-landing>
      {championLine(match)}
    </h1>
  </div>
);

const Crowned = ({
  winners,
  children,
}: {
  winners: { character: string }[];
  children?: ComponentChildren;
}) => (
  <div class="winners" data-many={winners.length > 2}>
    {winners.map(({ character }) => (
      <Character character={character} mood="winning" />
    ))}
    {children}
  </div>
);

function Result({ phone }: { phone: Joined }) {
  const { result } = phone.view;
  if (!result) return null;
  const { ended } = gameOn(phone.view).words;
  const winners = result.players.filter((player) => player.place === 1);
  const isCrowded = winners.length > 2;
  const placeOf = ({ view: { you } }: Guest) => {
    const place = you.dealt !== null && result.players[you.dealt].place;
    if (!place || place === 1) return null;
    const values = { name: you.name, nth: t(keyIn("nth", place)) };
    const count = cardsBeforeCall(phone.view, you.id);
    return (
      <p>
        {named([phone.sharers ? "place.of" : "place.you", values])}
        {count !== null && (
          <small>
            {t("cards", { count })}. {t("result.before_call")}
          </small>
        )}
      </p>
    );
  };
  return (
    <div class="result">
      <Crowned winners={winners}>
        {phone.view.show.on_phones && !isCrowded && <LastWord phone={phone} />}
      </Crowned>
      <h1 class="shout" tabindex={-1} data-landing>
        {named(winnersLine(phone))}
      </h1>
      {result.how === "host" && <p>{t(result.counted ? ended : "over.unplayed")}</p>}
      {result.how === "time" && <p>{t("over.time")}</p>}
      {phone.everyone.map(placeOf)}
    </div>
  );
}

/** The croupier's. It stands beside the winner, where it moves no button, and then it stays. */
function LastWord({ phone: { caption, view } }: { phone: Joined }) {
  const said = useRef(caption);
  said.current = caption || said.current;
  return (
    said.current && (
      <div class="last-word">
        <Remark remark={said.current} view={view} />
      </div>
    )
  );
}

function HostControls({ phone }: { phone: Joined }) {
  const { ending, send } = phone;
  const isCeremonyOn = isInCeremony(phone);
  const isOver = !ending || ending.part === "standings";
  return (
    <div class="pair">
      <button class="button" aria-disabled={isOver} onClick={() => send({ do: "skip_recap" })}>
        {t("over.skip")}
      </button>
      <button
        class="button"
        aria-disabled={isCeremonyOn}
        onClick={() => isCeremonyOn || send({ do: "lobby" })}
      >
        {t("over.lobby")}
      </button>
    </div>
  );
}
