// A Showdown on a phone. A round is played on the usual screens, and the forfeit has its own.

import { Fragment, type ComponentChildren } from "preact";
import { PieCount, Pips } from "../../common/art/dishes";
import type { Seat, View } from "../../common/generated/types";
import { Handout, useHandout } from "../../common/match/handout";
import { isDuel, wearsPie } from "../../common/store/forfeit";
import { t } from "../../common/text/i18n";
import { Audience } from "../game/audience";
import type { Joined, Variant } from "../types";
import { Forfeit } from "./forfeit";
import { showdownStory } from "./headline";
import "./showdown.css";

function Screen({ phone, children }: { phone: Joined; children: ComponentChildren }) {
  const { view } = phone;
  if (useHandout(view)) {
    return (
      <main class="page final-opening table-pieces" tabindex={0} data-landing data-scrolls>
        <h1 class="shout">{t("match.final")}</h1>
        <Handout view={view} />
      </main>
    );
  }
  if (view.forfeit) return <Forfeit key={`forfeit ${view.turn}`} phone={phone} />;
  const round = wearsPie(view, view.you.seat) ? <Audience phone={phone} /> : children;
  // Each round starts afresh, so that no card of the last one stays picked.
  return <Fragment key={view.round}>{round}</Fragment>;
}

const Dishes = ({ seat: { place, dishes, pies }, view }: { seat: Seat; view: View }) =>
  place === null && (
    <>
      <span
        class="seat-dishes"
        role="img"
        aria-label={t("showdown.dishes", { count: dishes.length })}
      >
        <Pips count={dishes.length} />
      </span>
      {isDuel(view) && <PieCount count={pies} of={view.showdown!.pies_to_lose} />}
    </>
  );

export const SHOWDOWN_SCREENS: Variant = { Screen, story: showdownStory, BesideSeat: Dishes };
