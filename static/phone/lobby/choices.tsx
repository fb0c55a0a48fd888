// What the next game will be: the game, the evening's length and the pace. The host taps to change one.

import { mixing } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { GameCard } from "./game-card";
import { LongGame } from "./game-card";
import { lengthOf, planTitle, runningMatch } from "../match/plan";
import { Icon, Section } from "../parts/controls";
import { GamesSheet, PaceSheet, PlanSheet } from "../setup/fetched";

import type { Joined } from "../types";

export function Choices({ phone }: { phone: Joined }) {
  const { view, open } = phone;
  const match = runningMatch(view);
  const choose = view.you.host ? () => open(GamesSheet) : undefined;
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
        <Choice about={aboutPlan(view)} value={planTitle(view)} onClick={() => open(PlanSheet)} />
        <Choice
          about={t("pace")}
          value={t(`pace.${view.pace || "custom"}`)}
          onClick={() => open(PaceSheet)}
        />
      </div>
      <LongGame view={view} />
    </>
  );
}

function aboutPlan(view: Joined["view"]) {
  const match = runningMatch(view);
  if (match && match.mix) return t("plan.mixed");
  return match && match.games ? lengthOf(view, match.games) : t("plan");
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
