// The host's own length for a match: so many games, or until a time.

import { useState } from "preact/hooks";
import { MATCH_LIMITS } from "../../common/generated/facts";
import { clockTime } from "../../common/text/dates";
import { t } from "../../common/text/i18n";
import { endTimes, lengthOf, minutesUntil, runningMatch } from "../match/plan";
import { Item, Switch } from "../parts/controls";
import { Sheet, openSheet, sendAndClose } from "../parts/sheet";
import type { Joined } from "../types";

/** Whether the match is to be mixed, and the switch that says so. */
function useMix(initially: boolean) {
  const [mix, setMix] = useState(initially);
  const mixSwitch = (
    <Switch
      label={t("plan.mixed")}
      about={t("plan.mixed.about")}
      on={mix}
      onToggle={() => setMix(!mix)}
    />
  );
  return { mix, mixSwitch };
}

/** Every length of match, by games or by the clock. */
export function PlanSheet({ phone }: { phone: Joined }) {
  const match = runningMatch(phone.view);
  const { mix, mixSwitch } = useMix(match?.mix ?? false);
  const fewest = Math.max(MATCH_LIMITS.games[0], match ? match.played + 1 : 0);
  const counts = Array.from(
    { length: MATCH_LIMITS.games[1] - fewest + 1 },
    (_, more) => fewest + more,
  );
  return (
    <Sheet title={t("plan")}>
      <p class="aside">{t("plan.points")}</p>
      {mixSwitch}
      <Item
        icon="clock"
        label={t("plan.until")}
        about={t("plan.until.about")}
        onClick={() => openSheet((props) => <UntilSheet {...props} mixed={mix} />)}
      />
      <div class="pair">
        {counts.map((games) => (
          <button
            class="button"
            aria-pressed={match !== null && match.games === games && match.mix === mix}
            onClick={() => sendAndClose(phone, { do: "match", games, mix })}
          >
            {t("plan.best_of", { count: games })} <small>{lengthOf(phone.view, games, mix)}</small>
          </button>
        ))}
      </div>
    </Sheet>
  );
}

function UntilSheet({ phone, mixed }: { phone: Joined; mixed: boolean }) {
  const { mix, mixSwitch } = useMix(mixed);
  const choose = (time: number) =>
    sendAndClose(phone, { do: "match", minutes: minutesUntil(time, Date.now()), mix });
  const gamesBy = (time: number) =>
    Math.max(1, Math.round((time - Date.now()) / 1000 / phone.view.estimate_s));
  return (
    <Sheet title={t("plan.until")}>
      <p class="aside">{t("plan.until.final")}</p>
      {mixSwitch}
      <div class="pair">
        {endTimes(Date.now()).map((time) => (
          <button key={time} class="button" onClick={() => choose(time)}>
            {clockTime(time)} <small>{t("plan.games", { count: gamesBy(time) })}</small>
          </button>
        ))}
      </div>
    </Sheet>
  );
}
