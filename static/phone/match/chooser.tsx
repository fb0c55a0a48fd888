// The host's choice of how long to play tonight: one game, or a match.

import { GamePicture } from "../../common/games/pictures";
import { t } from "../../common/text/i18n";
import { Confirm, Sheet, sendAndClose } from "../parts/sheet";
import { Option } from "../setup/option";
import { NumberSheet, UntilSheet } from "./lengths";
import { canMix, lengthOf, planTitle, runningMatch } from "./plan";

import type { Joined } from "../phone";

const USUAL_GAMES = [3, 5];
const PICTURED = ["classic", "payback", "showdown"];
const CALL_OFF = { do: "match", games: 0 };

export function PlanSheet({ phone }: { phone: Joined }) {
  const { view, open } = phone;
  const match = runningMatch(view);
  const games = match && match.games;
  const mix = match !== null && match.mix;
  const played = match ? match.played : 0;
  const ownNumber = games !== null && !USUAL_GAMES.includes(games) ? games : null;
  const counts = USUAL_GAMES.filter((count) => count > played);
  const byTheClock = match !== null && games === null;

  function single() {
    if (!match) phone.close();
    else if (played) open(Confirm, { topic: "call_off", command: CALL_OFF });
    else sendAndClose(phone, CALL_OFF);
  }

  return (
    <Sheet phone={phone} title={t("plan")}>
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
        onClick={() => open(NumberSheet)}
      />
      <Option
        label={byTheClock ? planTitle(view) : t("plan.until")}
        about={t("plan.until.about")}
        chosen={byTheClock}
        onClick={() => open(UntilSheet)}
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
