// The rail under the banner: every seat in one slim row, or a call's cards turning over.

import { CardBack, CardFace } from "../../common/art/card";
import { Character } from "../../common/art/character";
import type { MoodName } from "../../common/art/moods";
import type { Seat, View } from "../../common/generated/types";
import { wearsPie } from "../../common/store/forfeit";
import type { Shown } from "../../common/store/store";
import { isHalted, msGone } from "../../common/store/timer";
import { nextUp } from "../../common/table/situation";
import { keyIn, t } from "../../common/text/i18n";
import { CutName } from "../../common/text/names";
import { bearsOut } from "../../common/text/words";
import { classes } from "../../common/ui/helpers";
import { useRedrawIn } from "../../common/ui/hooks";
import { Icon } from "../parts/controls";
import type { Joined } from "../types";
import "./rail.css";

const MOST_WITH_NAMES = 4;
const MOST_SIDE_BY_SIDE = 6;
const NEARLY_OUT = 2;

export function Strip({ phone: { view, variant } }: { phone: Joined }) {
  const { seats, you } = view;
  // With no TV the way to the last turns stands beside it, and takes about one seat's room.
  const across = seats.length + Number(view.show.on_phones);
  return (
    <ol
      class={classes(
        "strip",
        across <= MOST_WITH_NAMES && "named",
        across > MOST_SIDE_BY_SIDE && "stacked",
      )}
      aria-label={t("strip")}
    >
      {seats.map((seat, index) => {
        const current = index === inTheLight(view);
        const next = index === nextUp(view) && !current;
        const nearlyOut = !variant && !seat.place && seat.cards <= NEARLY_OUT;
        return (
          <li
            key={seat.id}
            class={classes(
              next && "next",
              seat.ready && "ready",
              index === you.seat && "own",
              nearlyOut && "nearly-out",
            )}
            aria-current={current}
          >
            <span class="for-readers">{describe(seat, current, next)}</span>
            <Character character={seat.character} mood={moodAt(view, index)} />
            <span class="strip-words" aria-hidden="true">
              <CutName name={seat.name} among={seats.map(({ name }) => name)} />
              <b class="shout">{seat.place ? `#${seat.place}` : seat.cards}</b>
            </span>
            {seat.held && <Icon name="bot" />}
            {variant && <variant.BesideSeat seat={seat} view={view} />}
          </li>
        );
      })}
    </ol>
  );
}

const inTheLight = ({ forfeit, to_play }: View) => (forfeit ? forfeit.seat : to_play);

function describe({ name, place, cards, ready, held }: Seat, current: boolean, next: boolean) {
  const holds = place ? t("place", { nth: t(keyIn("nth", place)) }) : t("cards", { count: cards });
  const parts = [
    name,
    holds,
    held && t("tag.held"),
    current && t("strip.turn"),
    next && t(ready ? "strip.ready" : "strip.next"),
  ];
  return parts.filter(Boolean).join(", ");
}

export function moodAt(view: View, index: number): MoodName {
  const { seats, claim, reveal } = view;
  if (wearsPie(view, index)) return "pied";
  const claiming = claim !== null && claim.seat === index;
  if (seats[index].place) return seats[index].place === 1 ? "winning" : "delighted";
  if (claiming && reveal) return reveal.lie ? "caught" : "cleared";
  if (!seats[index].online) return "asleep";
  return claiming ? "sly" : "calm";
}

export function TurnedCards({ shown: { view, call } }: { shown: Shown }) {
  const { claim } = view;
  const waitsMs = call
    ? call.cards.map((_, index) => call.times.flipAt(index + 1) - msGone(view))
    : [];
  const nextMs = waitsMs.find((ms) => ms > 0);
  useRedrawIn(nextMs && !isHalted(view) ? nextMs : null);
  if (!claim || !call) return null;

  return (
    <div class="turned" aria-hidden="true">
      {call.cards.map((card, index) => (
        <span>
          {waitsMs[index] > 0 ? (
            <span key="back">
              <CardBack />
            </span>
          ) : (
            <span key="face" class={classes("up", !bearsOut(card, claim.rank) && "false")}>
              <CardFace card={card} face="tile" />
            </span>
          )}
        </span>
      ))}
    </div>
  );
}
