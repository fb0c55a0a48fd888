// What the lobby and the standings share: the way in, the audience, the links and the next step.

import type { ComponentChildren } from "preact";
import type { Match, View } from "../../common/generated/types";
import { progressText } from "../../common/match/words";
import { tablePath } from "../../common/page";
import { ReactionOf } from "../../common/table/reactions";
import { isPair, mixing, waitingNames } from "../../common/table/situation";
import { rich, t } from "../../common/text/i18n";
import { about } from "../../common/text/names";
import type { Show } from "../types";
import { JoinColumn } from "./join";
import { NameLine } from "./name-line";
import { NetworkButton } from "./network";
import { OtherTables } from "./tables";
import { NextGame } from "./title-card";
import "./between.css";

export function BetweenGames({ show, children }: { show: Show; children: ComponentChildren }) {
  const { view, network } = show;
  const match = mixing(view);
  const nextGame = match && <NextGame view={view} match={match} />;
  return (
    <>
      <JoinColumn network={network} locked={view.locked} under={nextGame} />
      <section class="tv-main">{children}</section>
      <nav class="tv-links">
        <OtherTables show={show} />
        <a class="tv-button" href={`.${tablePath}`} target="_blank">
          {t("tv.join_here")}
        </a>
        <LookingBack view={view} />
        <NetworkButton show={show} />
      </nav>
    </>
  );
}

export const LookingBack = ({ view: { result, game } }: { view: View }) => (
  <>
    {result?.has_replay && (
      <a class="tv-button" href={`games/${game}`}>
        {t("tv.replay")}
      </a>
    )}
    <a class="tv-button" href="history">
      {t("tv.history")}
    </a>
  </>
);

export function AudienceLine({ view }: { view: View }) {
  const count = view.watchers.length;
  const waiting = waitingNames(view);
  if (count === 0) return null;
  const watching = t("tv.watching", { count });
  const sentence = (names: ComponentChildren) =>
    waiting.length ? [watching, " · ", rich("tv.waiting", { names })] : watching;
  return (
    <div class="tv-audience-line">
      <NameLine names={waiting} sentence={sentence} />
      <ReactionOf seat={null} />
    </div>
  );
}

/** Tonight's winners who have no seat, and so no row. */
export function SittingOut({ view }: { view: View }) {
  const unseated = view.score.filter(({ id }) => view.seats.every((seat) => seat.id !== id));
  if (unseated.length === 0) return null;
  return (
    <div class="tv-audience-line tv-sitting-out">
      <NameLine
        names={unseated.map(({ name, wins }) => `${name} ★${wins}`)}
        sentence={(names: ComponentChildren) => rich("tv.sitting_out", { names })}
      />
    </div>
  );
}

export function nextStep(view: View) {
  const { host, phase, votes } = view;
  const lacking = view.fewest_players - view.next_players;
  if (host === null) return t("tv.lobby.first");
  if (isPair(view)) return about("tv.lobby.two", host);
  if (lacking > 0) return about("tv.lobby.more", host, { count: lacking });
  if (votes) return about("tv.vote.start", host, { ...votes });

  return about(phase === "over" ? "tv.again" : "tv.lobby.starts", host);
}

export const matchLine = (match: Match) => t("tv.match", { progress: progressText(match) });
