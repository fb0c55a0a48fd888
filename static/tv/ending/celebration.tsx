// The winner's moment, and the last play that nobody dared to call, turned over for the laugh.

import { Character, colourOf } from "../../common/art/character";
import { gameOn } from "../../common/games/games";
import { CHARACTERS } from "../../common/generated/facts";
import type { Finisher, LastPlay as Play, Result, View } from "../../common/generated/types";
import { TurnOver } from "../../common/reveal/flip";
import { lastPlayTimes } from "../../common/store/ending";
import { endingGone } from "../../common/store/timer";
import { Caption } from "../../common/table/caption";
import { ReactionOf } from "../../common/table/reactions";
import { winnersOf } from "../../common/table/situation";
import { rich, t } from "../../common/text/i18n";
import { about } from "../../common/text/names";
import { claimText } from "../../common/text/words";
import { Fit } from "../../common/ui/fit";
import { classes } from "../../common/ui/helpers";
import type { Show } from "../types";
import "./ending.css";

export function Celebration({ show }: { show: Show }) {
  const { view, caption } = show;
  const winners = winnersOf(view);
  const result = view.result as Result;
  const last = result.last_play;
  const shared = winners.length > 1;

  return (
    <>
      <Confetti />
      <section class={classes("tv-celebration", last && "tv-with-last-play")}>
        <div class="tv-champions" data-crowd={winners.length > 4}>
          {winners.map((seat) => (
            <Champion seat={seat} named={shared} />
          ))}
        </div>
        <Fit as="h1" class="tv-triumph shout">
          {shared ? t("tv.shared_win") : winnerLine(winners[0])}
        </Fit>
        {last ? (
          <LastPlay show={show} play={last} name={result.players[last.player].name} />
        ) : (
          <Fit class="tv-how">{howItWasWon(view, winners[0])}</Fit>
        )}
      </section>
      {caption && (
        <div class="tv-last-word">
          <Caption remark={caption} view={view} />
        </div>
      )}
      <Applause view={view} />
    </>
  );
}

/** Reactions, on a screen that has no seats to show them at. */
export const Applause = ({ view }: { view: View }) => (
  <div class="tv-applause">
    {view.seats.map((seat, index) => (
      <ReactionOf seat={index}>
        <Character character={seat.character} />
      </ReactionOf>
    ))}
    <ReactionOf seat={null} />
  </div>
);

/** As in "Fox wins!". */
export const winnerLine = (seat: Finisher) => rich("tv.wins", { name: winnerName(seat) });

export const winnerName = (seat: { name: string; character: string }) => (
  <bdi class="winner" style={{ color: colourOf(seat.character) }}>
    {seat.name}
  </bdi>
);

function howItWasWon(view: View, winner: Finisher) {
  const { result, score } = view;
  if (result?.how === "host") return t(gameOn(view).words.ended);
  if (result?.how === "time") return t("tv.timed_out");
  if (winner.placed_by === "last_in") return t(winner.pies ? "showdown.won.duel" : "showdown.won");
  const scored = score.find(({ id }) => id === winner.id);
  return scored ? t("tv.wins_tonight", { count: scored.wins }) : "";
}

function Champion({ seat, named }: { seat: Finisher; named: boolean }) {
  return (
    <div class={classes("tv-champion", named && "tv-named")}>
      <div class="table-face">
        <Character character={seat.character} mood="winning" />
      </div>
      {named && <Fit class="table-name">{winnerName(seat)}</Fit>}
    </div>
  );
}

function LastPlay({
  show: { view, ending },
  play,
  name,
}: {
  show: Show;
  play: Play;
  name: string;
}) {
  const stamp = t(play.lie ? "tv.got_away" : "tv.honest");
  const claim = claimText(play.cards.length, play.rank);
  return (
    <div class="tv-last-play">
      <Fit as="h2">{about("tv.uncalled", name, { claim })}</Fit>
      <TurnOver
        cards={play.cards}
        rank={play.rank}
        times={lastPlayTimes(play.cards.length)}
        goneMs={endingGone(view)}
        verdict={ending?.lastPlayTold ? { lie: play.lie, stamp } : null}
      />
    </div>
  );
}

/** Scattered by steps that share no factor, which looks random and draws the same each time. */
const CONFETTI = Array.from({ length: 36 }, (_, index) => ({
  left: `${(index * 37) % 100}%`,
  background: colourOf(CHARACTERS[index % CHARACTERS.length]),
  animationDelay: `${-((index * 1730) % 3100)}ms`,
  animationDuration: `${2600 + ((index * 290) % 1700)}ms`,
}));

const RAYS = Array.from({ length: 24 }, (_, index) => {
  const angle = (index * Math.PI) / 12;
  return `${index % 2 ? "L" : "M0 0L"}${Math.cos(angle)} ${Math.sin(angle)}`;
}).join("");

export const Confetti = () => (
  <div class="tv-effects" aria-hidden="true">
    <svg class="tv-rays" viewBox="-1 -1 2 2">
      <path d={RAYS} />
    </svg>
    {CONFETTI.map((style) => (
      <i class="tv-confetti" style={style} />
    ))}
  </div>
);
