// A match between its games: your own points, and the standings.

import { Scoreboard } from "../../common/match/scoreboard";
import { finalRule, headline, stakeLine } from "../../common/match/words";
import { Section } from "../parts/controls";
import type { Joined } from "../types";
import { OwnPoints, Pieces } from "./pieces";
import { Finish } from "./podium";

export function Points({ phone }: { phone: Joined }) {
  const { view, ending } = phone;
  const { match } = view;
  if (!match?.played) return null;
  if (match.over) return <Finish {...{ phone, match, ending }} />;
  const stake = stakeLine(match);
  // With no TV the points are counted on here, once the recap has given the screen back.
  const counts = view.show.on_phones && ending !== null && ending.part === "standings";
  return (
    <>
      <OwnPoints phone={phone} match={match} />
      <Section title={headline(match)}>
        {stake && <p class="stake">{stake}</p>}
        {match.final && <p>{finalRule(match)}</p>}
        <Pieces>
          <Scoreboard key={counts} view={view} match={match} settled={!counts} />
        </Pieces>
      </Section>
    </>
  );
}
