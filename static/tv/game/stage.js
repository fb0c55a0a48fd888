// A game in progress, as a stage: the set, whoever has the floor, the rail of seats and the croupier.
// They stay mounted from deal to end. What each phase adds to them is its act.

import { html } from "../../common/ui/preact.js";
import { troubleOf } from "../notices.js";
import { actOf } from "./acts/acts.js";
import { CroupiersBox } from "./croupiers-box.js";
import { Latecomers } from "./latecomers.js";
import { seatPlace } from "./places.js";
import { Rail } from "./rail.js";
import { Backdrop, Spotlight, Table } from "./set.js";
import { Star } from "./star.js";

/** @import { Show } from "../show" */

/** @param {{show: Show}} props */
export function Stage({ show }) {
  const { view, network } = show;
  const { seats } = view;
  const { Scene, direct } = actOf(view);
  const { cast, light, croupier, behind } = direct(show);
  const isFinal = view.match !== null && view.match.final;
  const usual = isFinal ? "final" : "house";

  return html`<div class="tv-stage" data-light=${troubleOf(show) ? "halted" : light || usual}>
      <${Backdrop} />
      ${cast.map(
        ({ seat, mark }) =>
          html`<${Spotlight} key="light ${seat}" mark=${mark} character=${seats[seat].character} />`,
      )}
      ${behind}
      <${Table} />
      <${CroupiersBox} show=${show} mood=${croupier} />
      ${cast.map(
        (role) => html`<${Star}
          key=${role.seat}
          role=${role}
          seat=${seats[role.seat]}
          home=${seatPlace(role.seat, seats.length)}
        />`,
      )}
      <${Rail} key="rail" view=${view} cast=${cast} />
      <${Scene} key="scene" show=${show} />
    </div>
    ${network && html`<${Latecomers} network=${network} locked=${view.locked} open=${show.open} />`}`;
}
