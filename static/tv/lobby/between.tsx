// What the lobby and the standings share: the way in on the left, the audience and links below.

import { mixing } from "../../common/games/mix";
import { ReactionOf } from "../../common/show/reactions";
import { rich, t } from "../../common/text/i18n";
import { tablePath } from "../../common/link/page";
import { JoinColumn } from "./join";
import { NameLine } from "./name-line";
import { NetworkButton } from "./network-panel";
import { OtherTables } from "./tables";
import { NextGame } from "./title-card";

import type { View } from "../../common/link/view";
import type { Show } from "../show";

export function BetweenGames({ show, children }: { show: Show; children: unknown }) {
  const { view, network } = show;
  const match = mixing(view);
  const nextGame = match && <NextGame view={view} match={match} />;
  return (
    <>
      <JoinColumn network={network} locked={view.locked} under={nextGame} />
      <section class="tv-main">{children}</section>
      <nav class="tv-links">
        {network && <OtherTables full={view.places_free === 0} network={network} />}
        <a class="tv-button" href={tablePath || "/"} target="_blank">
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
    {result && result.has_replay && (
      <a class="tv-button" href={`/games/${game}`}>
        {t("tv.replay")}
      </a>
    )}
    <a class="tv-button" href="/history">
      {t("tv.history")}
    </a>
  </>
);

export function AudienceLine({ view }: { view: View }) {
  const { count, waiting } = view.audience;
  if (count === 0) return null;
  const watching = t("tv.watching", { count });
  const sentence = (names: unknown) =>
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
        sentence={(names: unknown) => rich("tv.sitting_out", { names })}
      />
    </div>
  );
}
