// A Showdown from first round to last: each player, and every lid that they had to lift.

import { Character } from "../art/character";
import { Gleam, Pie, Plate } from "../art/dishes";
import type { Round, Story } from "../generated/types";
import { t } from "../text/i18n";
import { Name } from "../text/names";
import { classes } from "../ui/helpers";
import { cue, useSounds } from "./cue";
import "./rounds.css";

const FIRST_MS = 300;
const ALL_MS = 2200;
const ONE_COLUMN = 5;

/** `winners` is by seat. */
export function RoundsSlide({
  story: { players, rounds },
  winners,
  goneMs,
}: {
  story: Story;
  winners: boolean[];
  goneMs: number;
}) {
  useSounds([[FIRST_MS, "trolley"]], goneMs);
  const rows = players.map((player, seat) => {
    const lifted = rounds.filter(({ wrong, pie }) => wrong === seat && pie !== null);
    const last = lifted.find(({ out }) => out);
    const lastedTo = last?.play ?? Number.MAX_SAFE_INTEGER;
    return { player, seat, lifted, last, lastedTo, won: winners[seat] };
  });
  rows.sort(
    (one, other) =>
      Number(other.won) - Number(one.won) || other.lastedTo - one.lastedTo || one.seat - other.seat,
  );
  const nameOf = (round: Round) => t("showdown.round", { number: rounds.indexOf(round) + 1 });
  const Lifted = ({ round }: { round: Round }) => (
    <span
      class="recap-lifted recap-pop"
      style={cue(FIRST_MS + (ALL_MS * rounds.indexOf(round)) / rounds.length)}
      role="img"
      aria-label={`${nameOf(round)}: ${t(round.pie ? "showdown.splat" : "showdown.empty")}`}
    >
      <Plate />
      {round.pie ? <Pie /> : <Gleam />}
    </span>
  );
  return (
    <>
      <div class="recap-head">
        <h2 class="shout">{t("recap.rounds")}</h2>
        <p>{t("recap.rounds.count", { count: rounds.length })}</p>
      </div>
      <ul class={classes("recap-rounds", players.length > ONE_COLUMN && "is-crowded")}>
        {rows.map(({ player, lifted, last, won }) => (
          <li>
            <Character
              character={player.character}
              mood={won ? "winning" : lifted.some(({ pie }) => pie) ? "pied" : "calm"}
            />
            <div class="recap-lifter">
              <Name player={player} />
              {last && <p aria-hidden="true">{nameOf(last)}</p>}
            </div>
            <div class="recap-lids">
              {lifted.length ? (
                lifted.map((round) => <Lifted round={round} />)
              ) : (
                <p>{t("recap.rounds.none")}</p>
              )}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
