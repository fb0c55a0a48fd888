// The middle of the replay's table: what has just happened, and the pile.

import type { ComponentChildren } from "preact";
import { Character } from "../../common/art/character";
import type { MoodName } from "../../common/art/moods";
import { Spread, Stamp, lieReason, type Verdict } from "../../common/cards/spread";
import type { Play, Replay } from "../../common/generated/types";
import { rich, t } from "../../common/text/i18n";
import { bearsOut, callWord, claimText, presetName, rankPlural } from "../../common/text/words";
import { classes, unhandled } from "../../common/ui/helpers";
import type { Frame } from "./frames";

interface Telling {
  headline: ComponentChildren;
  picture: ComponentChildren;
  verdict?: Verdict;
  note?: ComponentChildren;
}

export function Felt({ game, frame, announce }: { game: Replay; frame: Frame; announce: boolean }) {
  const { headline, picture, verdict, note } = tell(game, frame.step);
  const { pile, retired } = frame.cards;
  return (
    <section class={classes("felt verdict-felt", verdict && `is-${verdict}`)}>
      <div class="felt-step" aria-live={announce ? "polite" : "off"} aria-atomic="true">
        <h2>{headline}</h2>
        <div class="felt-picture">{picture}</div>
        {verdict && <Stamp verdict={verdict} />}
        <p class="felt-note">{note}</p>
      </div>
      <div class="felt-pile">
        <h3>
          {t("replay.pile", { count: pile.length })}
          {retired.length > 0 && ` · ${t("replay.retired", { count: retired.length })}`}
        </h3>
        <Spread cards={pile} />
      </div>
    </section>
  );
}

function tell(game: Replay, step: Frame["step"]): Telling {
  const name = (seat: number) => <bdi>{game.players[seat].name}</bdi>;
  const faces = (seats: number[], mood: MoodName) =>
    seats.map((seat) => <Character character={game.players[seat].character} mood={mood} />);

  const claim = ({ seat, cards, rank }: Play) =>
    rich("replay.says", { name: name(seat), claim: claimText(cards.length, rank) });

  switch (step.is) {
    case "deal": {
      const liars = game.plays.filter((play) => play.lie).map((play) => play.seat);
      return {
        headline: t("replay.deal"),
        picture: faces(
          game.players.map((_, seat) => seat),
          liars.length ? "sly" : "calm",
        ),
        note: [
          presetName(game),
          t("history.plays", { count: game.plays.length }),
          t("recap.lies", { count: liars.length }),
        ].join(" · "),
      };
    }
    case "play": {
      const play = game.plays[step.play];
      return {
        headline: claim(play),
        picture: evidence(play),
        verdict: step.through ? "through" : play.lie ? "lie" : "true",
        note: play.lie && lieReason(step.forced),
      };
    }
    case "challenge": {
      const play = game.plays[step.play];
      const taken = { name: name(Number(step.move.to)), count: step.move.cards.length };
      return {
        headline: step.by_table
          ? rich("replay.table_calls", { name: name(step.seat) })
          : rich("replay.calls", { name: name(step.seat), call: callWord(game.rules) }),
        picture: evidence(play),
        verdict: play.lie ? "caught" : "true",
        note: [claim(play), ". ", taken.count > 0 && rich("recap.took", taken)],
      };
    }
    case "pay":
      return {
        headline: rich("replay.pays", { name: name(step.seat), other: name(Number(step.move.to)) }),
        picture: <Spread cards={step.move.cards} />,
      };
    case "take_back":
      return {
        headline: rich("replay.takes_back", { name: name(step.seat) }),
        picture: <Spread cards={step.move.cards} />,
        note: t("replay.ended_early"),
      };
    case "pass":
      return {
        headline: rich("replay.passes", { name: name(step.seat) }),
        picture: faces([step.seat], "calm"),
      };
    case "retire":
    case "sweep":
      return {
        headline: t(`replay.${step.is}`),
        picture: <Spread cards={step.move.cards} />,
      };
    case "out":
      return {
        headline: rich("replay.out", { name: name(step.seat) }),
        picture: faces([step.seat], "cleared"),
      };
    case "round":
      return {
        headline: t("replay.round", { number: step.round, rank: rankPlural(step.rank) }),
        picture: faces([step.seat], "calm"),
      };
    case "lift":
      return {
        headline: rich("replay.lifts", { name: name(step.seat) }),
        picture: faces([step.seat], step.pie ? "pied" : "cleared"),
        note: rich(step.pie ? "recap.pie" : "recap.escape", {
          name: name(step.seat),
          count: step.dishes.length,
        }),
      };
    case "new_dishes":
      return {
        headline: [name(step.seat), ": ", t("showdown.dishes", { count: step.dishes })],
        picture: faces([step.seat], "pied"),
      };
    case "knock_out":
      return {
        headline: rich("replay.knock_out", { name: name(step.seat), place: step.place }),
        picture: faces([step.seat], "pied"),
      };
    case "end":
      return {
        headline: rich("replay.wins", { count: game.winners.length, name: name(game.winners[0]) }),
        picture: faces(game.winners, "winning"),
        note:
          game.how !== "out" && t(game.how === "time" ? "replay.timed_out" : "replay.ended_early"),
      };
    default:
      return unhandled(step);
  }
}

const evidence = ({ cards, rank }: Play) => (
  <Spread cards={cards} marked={(card: string) => !bearsOut(card, rank)} />
);
