// The host's own length for a match: any number of games, or until a time on this phone's clock.

import { MATCH_LIMITS } from "../../common/link/facts";
import { t } from "../../common/text/i18n";
import { useState } from "preact/hooks";
import { Switch } from "../parts/controls";
import { Sheet, sendAndClose } from "../parts/sheet";
import { endTimes, minutesUntil } from "./end-times";
import { canMix, clockTime, lengthOf, runningMatch } from "./plan";

import type { Joined } from "../phone";

/** @param view Whether the match is to be mixed, and the switch that says so. */
function useMix(view: Joined["view"]) {
  const match = runningMatch(view);
  const [mix, setMix] = useState(match !== null && match.mix);
  const mixSwitch = canMix(view) && (
    <Switch
      label={t("plan.mixed")}
      about={t("plan.mixed.about")}
      on={mix}
      onToggle={() => setMix(!mix)}
    />
  );
  return { mix, mixSwitch };
}

export function NumberSheet({ phone }: { phone: Joined }) {
  const { mix, mixSwitch } = useMix(phone.view);
  const match = runningMatch(phone.view);
  const fewest = Math.max(MATCH_LIMITS.games[0], match ? match.played + 1 : 0);
  const counts = Array.from(
    { length: MATCH_LIMITS.games[1] - fewest + 1 },
    (_, more) => fewest + more,
  );
  return (
    <Sheet phone={phone} title={t("plan.number")}>
      {mixSwitch}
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

export function UntilSheet({ phone }: { phone: Joined }) {
  const { mix, mixSwitch } = useMix(phone.view);
  const choose = (time: number) =>
    sendAndClose(phone, { do: "match", minutes: minutesUntil(time, Date.now()), mix });
  const gamesBy = (time: number) =>
    Math.max(1, Math.round((time - Date.now()) / 1000 / phone.view.estimate_s));
  return (
    <Sheet phone={phone} title={t("plan.until")}>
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
