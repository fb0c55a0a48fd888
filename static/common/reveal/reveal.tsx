// A call at the size of a phone, 50 by 22 units: the face-off, the cards turning over, the verdict,
// and whatever is paid or swept away after it. The TV stages the same pieces in its own way.

import { stageLine, verdictOf } from "../games/narrate";
import type { Reveal as Outcome, View } from "../generated/types";
import type { Call } from "../store/call";
import type { Shown } from "../store/store";
import { isHalted, msGone } from "../store/timer";
import { Flights, GIFT_LEAD_MS, payback } from "../table/flights";
import { SweptPile } from "../table/pile";
import { t } from "../text/i18n";
import { about, sentences } from "../text/names";
import { claimWords } from "../text/words";
import { Fit } from "../ui/fit";
import { classes } from "../ui/helpers";
import { useRedrawIn } from "../ui/hooks";
import { FaceOff, Rival } from "./face-off";
import { TurnOver } from "./flip";
import "./reveal.css";

const [LIAR, CALLER] = [6.5, 43.5].map((x) => ({ x, y: 8 }));
/** The two faces are back this long before anything passes between them. */
const RETURN_MS = GIFT_LEAD_MS + 150;

/** Mounted once a reveal. */
export function Reveal({ shown: { view, call } }: { shown: Shown }) {
  const { reveal, claim, seats } = view;
  const isFacingOff = useIsBefore(view, call ? call.times.flipAt(0) : 0);
  const isEarly = useIsBefore(view, call ? call.paidAt - RETURN_MS : 0);
  if (!call || !claim) return null;
  const { cards, stakes, times } = call;
  const [caller, accused] = [seats[call.challenger], seats[claim.seat]];
  const settling = call.forCards && !isEarly && reveal && reveal.paid + reveal.swept > 0 && reveal;

  return (
    <div class={classes("table-reveal", settling && "table-settling")} data-stakes={stakes}>
      <Fit as="h2">
        {settling && settling.swept
          ? t("table.swept", { count: settling.swept })
          : about("table.said", accused.name, { claim: claimWords(claim) })}
      </Fit>
      {isFacingOff ? (
        <FaceOff caller={caller} accused={accused} rules={view.rules} stakes={stakes} />
      ) : (
        <TurnOver
          {...{ cards, times }}
          rank={claim.rank}
          goneMs={msGone(view)}
          verdict={reveal && verdictOf(reveal.lie)}
        />
      )}
      {settling && <Settling view={view} call={call} reveal={settling} accused={accused} />}
      <Fit key={!reveal} class={reveal ? "table-outcome" : "table-stakes"}>
        {sentences(stageLine(view, call))}
      </Fit>
    </div>
  );
}

/** Whether the phase has yet to run this long. The component is redrawn when it has. */
export function useIsBefore(view: View, atMs: number): boolean {
  const leftMs = atMs - msGone(view);
  useRedrawIn(leftMs > 0 && !isHalted(view) ? leftMs : null);
  return leftMs > 0;
}

function Settling({
  view,
  call,
  reveal: { lie, paid, swept },
  accused,
}: {
  view: View;
  call: Call;
  reveal: Outcome;
  accused: View["seats"][0];
}) {
  const goneMs = msGone(view);
  return (
    <div class="table-settlement">
      <Rival rival={accused} mood={lie ? "caught" : "cleared"} />
      <div>{swept > 0 && <SweptPile count={swept} atMs={call.sweptAt} goneMs={goneMs} />}</div>
      <Rival rival={view.seats[call.challenger]} mood={lie ? "sly" : "caught"} />
      <Flights flights={payback(paid, CALLER, LIAR, call.paidAt)} goneMs={goneMs} />
    </div>
  );
}
