// A match on the TV: the points between its games, and the ceremony at its end.

import { MAX_SEATS } from "../../common/generated/facts";
import type { Match } from "../../common/generated/types";
import { Ceremony, Encore } from "../../common/match/ceremony";
import { Scoreboard } from "../../common/match/scoreboard";
import { finalRule, headline, stakeLine } from "../../common/match/words";
import { Caption } from "../../common/table/caption";
import { mixing } from "../../common/table/situation";
import { Fit } from "../../common/ui/fit";
import { classes } from "../../common/ui/helpers";
import { Latecomers } from "../game/latecomers";
import { BetweenGames, LookingBack, nextStep } from "../lobby/between";
import { noticeOf } from "../notices";
import type { Show } from "../types";
import { Applause, Confetti } from "./celebration";
import { NextPreset } from "./standings";
import "./match.css";

/** The height in rem that the rows share, and the most that one takes. */
const ROWS_REM = 29.5;
const ROW_REM = 6.6;

function rowSizes({ standings }: Match) {
  const rowRem = Math.min(ROW_REM, ROWS_REM / Math.min(MAX_SEATS, standings.length));
  return { "--row": `${rowRem * 0.92}rem`, "--row-text": `${Math.max(1.4, rowRem * 0.42)}rem` };
}

export function MatchStandings({ show }: { show: Show }) {
  const { view, caption, network } = show;
  const match = view.match as Match;
  const Board = match.over ? Encore : Scoreboard;
  const pieces = (
    <>
      <Fit as="h1" class={classes("tv-title shout", match.final && "tv-final-next")}>
        {headline(match)}
      </Fit>
      <Fit class="tv-subtitle">
        {!mixing(view) && <NextPreset view={view} />}
        {nextStep(view)}
      </Fit>
      <div class="tv-match" style={rowSizes(match)}>
        <Board view={view} match={match} most={MAX_SEATS} />
      </div>
      {noticeOf(show) || (caption && <Caption remark={caption} view={view} />) || (
        <div class="tv-match-foot">{!match.over && <Stake match={match} />}</div>
      )}
    </>
  );
  if (!match.over) return <BetweenGames show={show}>{pieces}</BetweenGames>;
  // The podium has the screen to itself, but for a corner with the way in.
  return (
    <>
      <section class="tv-main tv-podium">{pieces}</section>
      <nav class="tv-links">
        <LookingBack view={view} />
      </nav>
      {network && <Latecomers network={network} locked={view.locked} open={show.open} />}
    </>
  );
}

const Stake = ({ match }: { match: Match }) => (
  <Fit class="tv-stake shout">
    {match.final && `${finalRule(match)} `}
    {stakeLine(match)}
  </Fit>
);

export const MatchCeremony = ({ show: { view, ending } }: { show: Show }) => (
  <>
    <Ceremony view={view} match={view.match!} ending={ending!} triumph={<Confetti />} />
    <Applause view={view} />
  </>
);
