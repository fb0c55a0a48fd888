// One of the game's best moments, played again with its cards turned face up.

import type { ComponentChildren } from "preact";
import { Character } from "../art/character";
import type { MoodName } from "../art/moods";
import { Spread, Stamp, lieReason } from "../cards/spread";
import type { Game } from "../games/game";
import type { Moment, Player, Rules, Story } from "../generated/types";
import { revealTimes } from "../store/call";
import { keyIn, t } from "../text/i18n";
import { Name, sentences } from "../text/names";
import { bearsOut, callWord, claimHeadline } from "../text/words";
import { classes } from "../ui/helpers";
import { useRedrawIn } from "../ui/hooks";
import { cue, useSounds } from "./cue";

/** The flips are timed as in a live reveal of this length, after a beat to read the claim. */
const REVEAL_MS = 3200;
const CLAIM_MS = 400;
const MOST_FLIP_SOUNDS = 6;

export function MomentSlide({
  story: { players, chart },
  moment,
  game,
  rules,
  goneMs,
}: {
  story: Story;
  moment: Moment;
  game: Game;
  rules: Rules;
  goneMs: number;
}) {
  const { cards, rank, lie, challenger } = moment;
  const times = revealTimes(cards.length, REVEAL_MS);
  const flipAt = (index: number) => CLAIM_MS + times.flipAt(index);
  const verdictAt = flipAt(cards.length);
  const known = goneMs >= verdictAt;
  useRedrawIn(known ? null : verdictAt - goneMs);
  const flips: Parameters<typeof useSounds>[0] = cards
    .slice(0, MOST_FLIP_SOUNDS)
    .map((_, index) => [flipAt(index), "flip"]);
  useSounds([...flips, [verdictAt, lie ? "lie" : "truth"]], goneMs);

  const called = challenger !== null;
  const verdict = called ? (lie ? "caught" : "true") : "through";
  const [playerMood, callerMood] = known ? MOODS[verdict] : (["calm", "calm"] as const);
  // With no call nobody picked up, and the line is about what the player risked.
  const subject = players[moment.taker ?? moment.seat].name;
  const told = game.moment(moment, subject, called ? players[challenger].name : "");
  const notes = [
    ...told.notes.map((note) => t(...note)),
    ...(lie ? [lieReason(moment.forced)] : []),
  ];
  return (
    <>
      <div class="recap-head">
        <h2 class="shout">{t(keyIn("recap.moment", moment.kind))}</h2>
        <p>{t("recap.play", { number: moment.play, of: chart.plays[chart.plays.length - 1] })}</p>
      </div>
      <div class={classes("recap-moment verdict-felt", known && `is-${verdict}`)}>
        <Speaker
          player={players[moment.seat]}
          mood={playerMood}
          says={claimHeadline({ count: cards.length, rank })}
        />
        <div class="recap-evidence">
          <Spread
            cards={cards}
            marked={(card: string) => !bearsOut(card, rank)}
            flip={(index: number) => cue(flipAt(index))}
          />
          <Stamp verdict={verdict} style={cue(verdictAt)} />
        </div>
        {called ? (
          <Speaker player={players[challenger]} mood={callerMood} says={callWord(rules)} />
        ) : (
          <Fooled players={players.filter((_, seat) => seat !== moment.seat)} />
        )}
      </div>
      <div class="recap-outcome recap-rise" style={cue(verdictAt + 200)}>
        <p>{sentences(told.lines)}</p>
        {notes.length > 0 && <p>{notes.join(" ")}</p>}
      </div>
    </>
  );
}

/** Of the player and of the challenger. */
const MOODS: Record<"through" | "caught" | "true", MoodName[]> = {
  through: ["sly"],
  caught: ["caught", "delighted"],
  true: ["cleared", "caught"],
};

const Speaker = ({
  player,
  mood,
  says,
}: {
  player: Player;
  mood: MoodName;
  says: ComponentChildren;
}) => (
  <div class="recap-speaker">
    <Name player={player} />
    <Character character={player.character} mood={mood} />
    <p class="recap-bubble shout recap-pop">{says}</p>
  </div>
);

/** Everyone else, fast asleep. */
const Fooled = ({ players }: { players: Player[] }) => (
  <div class={classes("recap-fooled", players.length > 4 && "is-crowded")}>
    <div>
      {players.map(({ character }) => (
        <Character character={character} mood="asleep" />
      ))}
    </div>
    <p>{t("recap.nobody_called")}</p>
  </div>
);
