// The cards of a reveal, turning over one by one in step with the TV. The banner says it in words.

import { CardBack, CardFace } from "../../common/art/card";
import { isHalted, msGone } from "../../common/store/timer";
import { bearsOut } from "../../common/text/words";
import { classes } from "../../common/ui/classes";
import { useRedrawIn } from "../../common/ui/redraw";

import type { Shown } from "../../common/store/store";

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
