// A game in progress, as a stage: the set, whoever has the floor, the rail of seats and the croupier.
// They stay mounted from deal to end. What each phase adds to them is its act.

import { troubleOf } from "../notices";
import type { Show } from "../types";
import { actOf } from "./acts/acts";
import { CroupiersBox } from "./croupiers-box";
import { Latecomers } from "./latecomers";
import { seatPlace } from "./places";
import { Rail } from "./rail";
import { Backdrop, Spotlight, Table } from "./scenery";
import { Star } from "./star";
import "./stage.css";

export function Stage({ show }: { show: Show }) {
  const { view, network } = show;
  const { seats } = view;
  const { Scene, direct } = actOf(view);
  const { cast, light, croupier, behind } = direct(show);
  const isFinal = view.match !== null && view.match.final;
  const usual = isFinal ? "final" : "house";

  return (
    <>
      <div class="tv-stage" data-light={troubleOf(show) ? "halted" : light || usual}>
        <Backdrop />
        {cast.map(({ seat, mark }) => (
          <Spotlight key={`light ${seat}`} mark={mark} character={seats[seat].character} />
        ))}
        {behind}
        <Table />
        <CroupiersBox show={show} mood={croupier} />
        {cast.map((role) => (
          <Star
            key={role.seat}
            role={role}
            seat={seats[role.seat]}
            home={seatPlace(role.seat, seats.length)}
          />
        ))}
        <Rail key="rail" view={view} cast={cast} />
        <Scene key="scene" show={show} />
      </div>
      {network && <Latecomers network={network} locked={view.locked} open={show.open} />}
    </>
  );
}
