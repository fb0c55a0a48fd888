// What the next game will be: the game, and the evening's length. The host taps to change one.

import { mixing } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { rangeText } from "../../common/text/words";
import { Fit } from "../../common/ui/fit";
import { openLateSheet } from "../background";
import { lengthOf, planTitle, runningMatch } from "../match/plan";
import { Section } from "../parts/controls";
import { confirmFirst } from "../parts/sheet";
import type { Joined } from "../types";
import { GameCard, LongGame } from "./game-card";

export function Choices({ phone }: { phone: Joined }) {
  const { view } = phone;
  const match = runningMatch(view);
  const choose = view.you.host ? () => openLateSheet((rest) => rest.GamesSheet) : undefined;
  const card = !mixing(view) && <GameCard view={view} preset={view.preset} onClick={choose} />;
  if (!view.you.host) {
    return (
      <>
        {card}
        {match && !match.played && (
          <Section title={planTitle(view)}>
            <p>{t(match.mix ? "plan.mixed.about" : "plan.points")}</p>
          </Section>
        )}
      </>
    );
  }
  return (
    <>
      {card}
      <Tonight phone={phone} />
      <LongGame view={view} />
    </>
  );
}

const MIXED_GAMES = 3;
const CALL_OFF = { do: "match", games: 0 } as const;

function Tonight({ phone: { view, send } }: { phone: Joined }) {
  const match = runningMatch(view);
  const isUsual = match?.mix === true && match.games === MIXED_GAMES;
  const isOwn = match !== null && !isUsual;
  const single = () =>
    match?.played ? confirmFirst({ topic: "call_off", command: CALL_OFF }) : send(CALL_OFF);
  // Once games have been played, a change of length is made with the points in sight.
  const mixed = () =>
    match?.played ? more() : send({ do: "match", games: MIXED_GAMES, mix: true });
  const more = () => openLateSheet((rest) => rest.PlanSheet);
  return (
    <div class="tonight" role="group" aria-label={t("plan")}>
      <button class="choice" aria-pressed={!match} onClick={single}>
        <Words title={t("plan.single")} about={rangeText(view.range_s)} />
      </button>
      <button class="choice" aria-pressed={isUsual} onClick={mixed}>
        <Words title={t("plan.mixed")} about={lengthOf(view, MIXED_GAMES, true)} />
      </button>
      <button class="choice" aria-pressed={isOwn} aria-haspopup="dialog" onClick={more}>
        <Words title={`${t("plan.more")}…`} about={isOwn ? planTitle(view) : ""} />
      </button>
    </div>
  );
}

const Words = ({ title, about }: { title: string; about: string }) => (
  <>
    <Fit as="span" class="shout">
      {title}
    </Fit>{" "}
    {about && <small>{about}</small>}
  </>
);
