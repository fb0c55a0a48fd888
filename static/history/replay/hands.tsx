// Every seat in a replay, with its hand face up.

import { Character } from "../../common/art/character";
import type { MoodName } from "../../common/art/moods";
import { Spread } from "../../common/cards/spread";
import type { Replay } from "../../common/generated/types";
import { t } from "../../common/text/i18n";
import { Name } from "../../common/text/names";
import { classes } from "../../common/ui/helpers";
import type { Frame } from "./frames";

export function Hands({ game, frame: { step, cards, pied } }: { game: Replay; frame: Frame }) {
  const seats = game.players.length;
  return (
    <ul class="hands" data-columns={seats <= 3 ? 1 : seats <= 10 ? 2 : 3}>
      {game.players.map((player, seat) => {
        const hand = cards[seat];
        const pickup = "move" in step && step.move.to === seat ? step.move.cards : [];
        return (
          <li class={classes("seat" in step && step.seat === seat && "is-acting")}>
            <h3>
              <Character
                character={player.character}
                mood={pied.includes(seat) ? "pied" : moodOf(game, step, seat)}
              />
              <Name player={player} />
              <span class="shout" aria-hidden="true">
                {hand.length}
              </span>
              <span class="for-readers">{t("cards", { count: hand.length })}</span>
            </h3>
            <Spread cards={hand} marked={among(hand, pickup)} />
          </li>
        );
      })}
    </ul>
  );
}

/**
 * Marks as many copies of a card as were picked up: with two decks the hand may hold another.
 * @param hand Sorted, so that copies lie together.
 */
const among =
  (hand: string[], pickup: string[]): ((card: string, index: number) => boolean) =>
  (card, index) =>
    index - hand.indexOf(card) < pickup.filter((each) => each === card).length;

function moodOf(game: Replay, step: Frame["step"], seat: number): MoodName {
  if (step.is === "end" && game.winners.includes(seat)) return "winning";
  if (step.is === "lift" && step.seat === seat) return step.pie ? "pied" : "cleared";
  if (step.is === "play" && step.seat === seat && game.plays[step.play].lie) return "sly";
  if (step.is === "pay" && step.seat === seat) return "sly";
  if (step.is !== "challenge" && step.is !== "pay") return "calm";
  if (step.move.to === seat) return "caught";
  return step.seat === seat || game.plays[step.play].seat === seat ? "cleared" : "calm";
}
