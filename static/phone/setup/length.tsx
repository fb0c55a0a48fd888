// The host's choice of how long to play tonight: one game, a match of so many, or until a time.

import { useState } from "preact/hooks";
import { GamePicture } from "../../common/art/games";
import { MATCH_LIMITS } from "../../common/generated/facts";
import { clockTime } from "../../common/text/dates";
import { t } from "../../common/text/i18n";
import { canMix, endTimes, lengthOf, minutesUntil, planTitle, runningMatch } from "../match/plan";
import { Option, Switch } from "../parts/controls";
import { Sheet, closeSheet, confirmFirst, openSheet, sendAndClose } from "../parts/sheet";
import type { Joined, OwnView } from "../types";

const USUAL_GAMES = [3, 5];
const PICTURED = ["classic", "payback", "showdown"] as const;
const CALL_OFF = { do: "match", games: 0 } as const;

export function PlanSheet({ phone }: { phone: Joined }) {
  const { view } = phone;
  const match = runningMatch(view);
  const games = match?.games ?? null;
  const mix = match !== null && match.mix;
  const played = match ? match.played : 0;
  const ownNumber = games !== null && !USUAL_GAMES.includes(games) ? games : null;
  const counts = USUAL_GAMES.filter((count) => count > played);
  const byTheClock = match !== null && games === null;

  function single() {
    if (!match) closeSheet();
    else if (played) confirmFirst({ topic: "call_off", command: CALL_OFF });
    else sendAndClose(phone, CALL_OFF);
  }

  return (
    <Sheet title={t("plan")}>
      {canMix(view) && <Mixed phone={phone} counts={counts} chosen={mix ? games : null} />}
      <Option label={t("plan.single")} about={lengthOf(view, 1)} chosen={!match} onClick={single} />
      {counts.map((count) => (
        <Option
          label={t("plan.best_of", { count })}
          about={lengthOf(view, count)}
          chosen={!mix && count === games}
          onClick={() => sendAndClose(phone, { do: "match", games: count, mix: false })}
        />
      ))}
      <Option
        label={ownNumber ? planTitle(view) : t("plan.number")}
        about={ownNumber ? lengthOf(view, ownNumber, mix) : t("plan.number.about")}
        chosen={ownNumber !== null}
        onClick={() => openSheet(NumberSheet)}
      />
      <Option
        label={byTheClock ? planTitle(view) : t("plan.until")}
        about={t("plan.until.about")}
        chosen={byTheClock}
        onClick={() => openSheet(UntilSheet)}
      />
      <p class="aside">{t("plan.points")}</p>
    </Sheet>
  );
}

const Mixed = ({
  phone,
  counts,
  chosen,
}: {
  phone: Joined;
  counts: number[];
  chosen: number | null;
}) => (
  <section class="stack mixed" aria-labelledby="mixed">
    <div class="mixed-top">
      <h3 class="shout grows" id="mixed">
        {t("plan.mixed")}
      </h3>
      <div class="row">
        {PICTURED.map((preset) => (
          <GamePicture preset={preset} />
        ))}
      </div>
    </div>
    <p class="aside">{t("plan.mixed.about")}</p>
    <div class="pair">
      {counts.map((games) => (
        <button
          class="button gold"
          aria-pressed={games === chosen}
          onClick={() => sendAndClose(phone, { do: "match", games, mix: true })}
        >
          {t("plan.count", { count: games })} <small>{lengthOf(phone.view, games, true)}</small>
        </button>
      ))}
    </div>
  </section>
);

/** Whether the match is to be mixed, and the switch that says so. */
function useMix(view: OwnView) {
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

function NumberSheet({ phone }: { phone: Joined }) {
  const { mix, mixSwitch } = useMix(phone.view);
  const match = runningMatch(phone.view);
  const fewest = Math.max(MATCH_LIMITS.games[0], match ? match.played + 1 : 0);
  const counts = Array.from(
    { length: MATCH_LIMITS.games[1] - fewest + 1 },
    (_, more) => fewest + more,
  );
  return (
    <Sheet title={t("plan.number")}>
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

function UntilSheet({ phone }: { phone: Joined }) {
  const { mix, mixSwitch } = useMix(phone.view);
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
