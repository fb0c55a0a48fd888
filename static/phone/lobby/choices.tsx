// What the next game will be: the game, the evening's length and the pace. The host taps to change one.

import { mixing } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { openLateSheet } from "../background";
import { lengthOf, planTitle, runningMatch } from "../match/plan";
import { Icon, Section } from "../parts/controls";
import type { Joined, OwnView } from "../types";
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
      <div class="pair">
        <Choice
          about={aboutPlan(view)}
          value={planTitle(view)}
          onClick={() => openLateSheet((rest) => rest.PlanSheet)}
        />
        <Choice
          about={t("pace")}
          value={t(`pace.${view.pace || "custom"}`)}
          onClick={() => openLateSheet((rest) => rest.PaceSheet)}
        />
      </div>
      <LongGame view={view} />
    </>
  );
}

function aboutPlan(view: OwnView) {
  const match = runningMatch(view);
  if (match?.mix) return t("plan.mixed");
  return match?.games ? lengthOf(view, match.games) : t("plan");
}

const Choice = ({
  about,
  value,
  onClick,
}: {
  about: string;
  value: string;
  onClick: () => void;
}) => (
  <button class="choice" aria-haspopup="dialog" onClick={onClick}>
    <small>{about}</small> <span class="shout">{value}</span>
    <Icon name="onward" />
  </button>
);
