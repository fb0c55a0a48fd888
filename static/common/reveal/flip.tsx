// A play of any size turning face up, card by card, and the stamp that judges it.

import { CardBack, CardFace } from "../art/card";
import { cardGrid } from "../cards/grid";
import type { Times } from "../store/call";
import { units } from "../table/flights";
import { bearsOut, cardName } from "../text/words";
import { Fit } from "../ui/fit";
import { classes } from "../ui/helpers";
import { useDelays } from "../ui/hooks";
import "./flip.css";

interface Turning {
  cards: string[];
  /** What they were said to be. */
  rank: string;
  times: Times;
  /** How far into `times` it is now. */
  goneMs: number;
  /** Null until it has landed. */
  verdict: { lie: boolean; stamp: string } | null;
}

const ROOM = { width: 29.8, height: 14.6 };
/** A card narrower than this many units has room only for its index. */
const FULL_FACE = 6;
const ONE_ROW = 6;

/** The cards with their stamp beside them, 50 by 15 units. */
export const TurnOver = (props: Turning) => (
  <div class={classes("table-turn-over", props.verdict && "table-judged")}>
    <div class="table-shown">
      <TurningCards {...props} room={ROOM} />
    </div>
    {props.verdict && <VerdictStamp {...props} />}
  </div>
);

/** The room is in units. */
export function TurningCards({
  cards,
  rank,
  times,
  goneMs,
  verdict,
  room,
}: Turning & { room: { width: number; height: number } }) {
  const size = cardSize(cards.length, room);
  const face = cards.length <= ONE_ROW && size.width >= FULL_FACE ? "full" : "tile";
  const delay = useDelays(goneMs);
  return (
    <div
      class={classes("table-cards", verdict && "table-landed")}
      style={{ fontSize: units(size.width) }}
      role={verdict ? "img" : undefined}
      aria-label={verdict ? cards.map(cardName).join(", ") : undefined}
    >
      {cards.map((card, index) => {
        const flip = {
          animationDelay: delay(times.flipAt(index)),
          animationDuration: `${times.flipMs}ms`,
        };
        return (
          <div
            class={classes("table-card", verdict && !bearsOut(card, rank) && "table-false")}
            style={{ height: units(size.height) }}
          >
            <div class="table-flip" style={flip}>
              <CardBack claim={rank} />
            </div>
            <div class="table-flip" style={flip}>
              <CardFace card={card} face={face} />
            </div>
          </div>
        );
      })}
    </div>
  );
}

/** Mounted at the verdict, and 18 units wide. */
export function VerdictStamp({ times, goneMs, verdict }: Turning) {
  const delay = useDelays(goneMs);
  if (!verdict) return null;
  return (
    <div
      class="table-stamp"
      data-verdict={verdict.lie ? "lie" : "truth"}
      style={{ animationDelay: delay(times.verdictAt) }}
    >
      <Fit class="shout">{verdict.stamp}</Fit>
    </div>
  );
}

/** A few cards keep their shape, and a crowd of them may be squarer. */
function cardSize(
  count: number,
  room: { width: number; height: number },
): { width: number; height: number } {
  const hundredths = { width: room.width * 100, height: room.height * 100 };
  const { width, height } = cardGrid(count, hundredths, count > ONE_ROW ? { squarest: 1.15 } : {});
  return { width: width / 100, height: height / 100 };
}
