// One of a match's awards, with the stage to itself: who won it, and the cards that they won it with.

import { CardBack, CardFace } from "../art/card";
import { Character } from "../art/character";
import { Gleam, Plate } from "../art/dishes";
import type { MoodName } from "../art/moods";
import type { MatchAward } from "../generated/types";
import { useSounds } from "../recap/cue";
import { Name } from "../text/names";
import { bearsOut } from "../text/words";
import { Fit } from "../ui/fit";
import { classes } from "../ui/helpers";
import { awardText } from "./words";
import "./award.css";

const MOST_SHOWN = 24;
const DEALT_MS = 1200;

export const AWARD_MOODS: Record<MatchAward["kind"], MoodName> = {
  best_lie: "sly",
  feud: "glaring",
  spotter: "cleared",
  biggest_pickup: "caught",
  comeback: "delighted",
  escapes: "cleared",
};

/** A watcher who has gone has no face on record. */
export const winnersOfAward = ({ name, character, other, other_character }: MatchAward) => [
  { name, character: character ?? "owl" },
  ...(other && other_character ? [{ name: other, character: other_character }] : []),
];

/** Without `goneMs` it is being shown again, and makes no sound. */
export function Award({ award, goneMs = Infinity }: { award: MatchAward; goneMs?: number }) {
  const { title, why } = awardText(award);
  const things = evidenceOf(award);
  useSounds([[200, "truth"]], goneMs);
  return (
    <div class="match-award">
      <Fit as="h2" class="shout">
        {title}
      </Fit>
      <div class="match-award-scene">
        {winnersOfAward(award).map((player) => (
          <div class="match-award-winner">
            <Character character={player.character} mood={AWARD_MOODS[award.kind]} />
            <p class="table-clipped">
              <Name player={player} />
            </p>
          </div>
        ))}
        <div
          class="match-award-things"
          data-kind={award.kind}
          data-many={things.length > 6}
          aria-hidden="true"
        >
          {things.map((thing, index) => (
            <span style={{ animationDelay: `${(index * DEALT_MS) / things.length}ms` }}>
              {thing}
            </span>
          ))}
        </div>
      </div>
      <Fit class="match-award-why">{why}</Fit>
    </div>
  );
}

function evidenceOf({ kind, cards, rank, count }: MatchAward) {
  if (cards.length && rank) {
    return cards.slice(-MOST_SHOWN).map((card) => (
      <span class={classes("match-award-card", !bearsOut(card, rank) && "is-false")}>
        <CardFace card={card} face="full" />
      </span>
    ));
  }
  return Array.from({ length: Math.min(count, MOST_SHOWN) }, () =>
    kind === "escapes" ? (
      <span class="match-award-plate">
        <Plate />
        <Gleam />
      </span>
    ) : (
      <span class="match-award-card">
        <CardBack />
      </span>
    ),
  );
}
