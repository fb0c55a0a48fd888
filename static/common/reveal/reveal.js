// A call at the size of a phone, 50 by 22 units: the face-off, the cards turning over, the verdict,
// and whatever is paid or swept away after it. The TV stages the same pieces in its own way.

import { isHalted, msGone } from "../store/timer.js";
import { claimWords } from "../table/claim-words.js";
import { Flights, GIFT_LEAD_MS, payback } from "../table/flights.js";
import { SweptPile } from "../table/pile.js";
import { t } from "../text/i18n.js";
import { about } from "../text/names.js";
import { Fit } from "../ui/fit.js";
import { classes, html } from "../ui/preact.js";
import { useRedrawIn } from "../ui/redraw.js";
import { FaceOff, Rival } from "./face-off.js";
import { TurnOver } from "./flip.js";
import { callText, verdictOf } from "./words.js";

/** @import { Reveal as Outcome, View } from "../link/view" */
/** @import { Call } from "../store/call.js" */
/** @import { Shown } from "../store/store.js" */

export { verdictOf };

const [LIAR, CALLER] = [6.5, 43.5].map((x) => ({ x, y: 8 }));
/** The two faces are back this long before anything passes between them. */
const RETURN_MS = GIFT_LEAD_MS + 150;

/** @param {{shown: Shown}} props Mounted once a reveal. */
export function Reveal({ shown: { view, call } }) {
  const { reveal, claim, seats } = view;
  const isFacingOff = useIsBefore(view, call ? call.times.flipAt(0) : 0);
  const isEarly = useIsBefore(view, call ? call.paidAt - RETURN_MS : 0);
  if (!call || !claim) return null;
  const { cards, stakes, times } = call;
  const [caller, accused] = [seats[call.challenger], seats[claim.seat]];
  const settling = call.forCards && !isEarly && reveal && reveal.paid + reveal.swept > 0 && reveal;

  return html`<div class=${classes("table-reveal", settling && "table-settling")} data-stakes=${stakes}>
    <${Fit} as="h2">
      ${
        settling && settling.swept
          ? t("table.swept", { count: settling.swept })
          : about("table.said", accused.name, { claim: claimWords(claim) })
      }
    <//>
    ${
      isFacingOff
        ? html`<${FaceOff} caller=${caller} accused=${accused} rules=${view.rules} stakes=${stakes} />`
        : html`<${TurnOver}
          ...${{ cards, times }}
          rank=${claim.rank}
          goneMs=${msGone(view)}
          verdict=${reveal && verdictOf(reveal.lie)}
        />`
    }
    ${settling && html`<${Settling} view=${view} call=${call} reveal=${settling} accused=${accused} />`}
    <${Fit} key=${!reveal} class=${reveal ? "table-outcome" : "table-stakes"}>${callText(view, call)}<//>
  </div>`;
}

/**
 * Whether the phase has yet to run this long. The component is redrawn when it has.
 * @type {(view: View, atMs: number) => boolean}
 */
export function useIsBefore(view, atMs) {
  const leftMs = atMs - msGone(view);
  useRedrawIn(leftMs > 0 && !isHalted(view) ? leftMs : null);
  return leftMs > 0;
}

/** @param {{view: View, call: Call, reveal: Outcome, accused: View["seats"][0]}} props */
function Settling({ view, call, reveal: { lie, paid, swept }, accused }) {
  const goneMs = msGone(view);
  return html`<div class="table-settlement">
    <${Rival} rival=${accused} mood=${lie ? "caught" : "cleared"} />
    <div>${swept > 0 && html`<${SweptPile} count=${swept} atMs=${call.sweptAt} goneMs=${goneMs} />`}</div>
    <${Rival} rival=${view.seats[call.challenger]} mood=${lie ? "sly" : "caught"} />
    <${Flights} flights=${payback(paid, CALLER, LIAR, call.paidAt)} goneMs=${goneMs} />
  </div>`;
}
