// The last few turns, for someone who looked away and has no TV to catch up from.

import { Character } from "../../common/art/character";
import { narrate } from "../../common/games/narrate";
import { pieOr } from "../../common/store/forfeit";
import { t } from "../../common/text/i18n";
import { Lines } from "../game/banner";
import { ownSeat } from "../game/headline";
import { Sheet } from "../parts/sheet";
import type { Phone } from "../types";

/** The latest comes first. */
export function TurnsSheet({ phone }: { phone: Phone }) {
  const { view } = phone;
  const turns = view.recent.slice().reverse();
  return (
    <Sheet title={t("turns")}>
      {turns.length === 0 && <p>{t("turns.none")}</p>}
      <ol class="turns" tabindex={0} aria-label={t("turns")}>
        {turns.map((past) => {
          const told = narrate(view, past, ownSeat(view));
          const outcome =
            told.call && told.verdict && told.outcome
              ? [told.call, told.verdict, ...told.outcome.brief]
              : [];
          const verdict = past.challenger === null ? null : past.lie ? "caught" : "cleared";
          return (
            <li key={past.turn} data-verdict={verdict}>
              <Character
                character={view.seats[past.seat].character}
                mood={pieOr(view, past.seat, verdict || "calm")}
              />
              <div class="grows">
                <p class="shout">
                  <Lines lines={[told.play]} />
                </p>
                <p>
                  <Lines lines={outcome} />
                </p>
              </div>
            </li>
          );
        })}
      </ol>
    </Sheet>
  );
}
