// A call: the two of them face to face, the cards turning between them, the verdict, and the
// cards that change hands after it.

import { Outcry } from "../../../common/reveal/face-off.js";
import { TurningCards, VerdictStamp } from "../../../common/reveal/flip.js";
import { useIsBefore } from "../../../common/reveal/reveal.js";
import { callText, costsOf, paidSoFar, verdictOf } from "../../../common/reveal/words.js";
import { isHalted, msGone } from "../../../common/store/timer.js";
import { claimHeadline } from "../../../common/table/claim-words.js";
import { Flights, payback, stream } from "../../../common/table/flights.js";
import { journey } from "../../../common/table/journey.js";
import { Pile, SweptPile } from "../../../common/table/pile.js";
import { Fit } from "../../../common/ui/fit.js";
import { classes, html } from "../../../common/ui/preact.js";
import { useDelays } from "../../../common/ui/redraw.js";
import { MARKS, PILE_AT_STAKE } from "../places.js";
import { PileCount } from "./stakes.js";

/** @import { Claim, Reveal, Stakes, View } from "../../../common/link/view" */
/** @import { Call } from "../../../common/store/call.js" */
/** @import { Act, Direction } from "./act" */
/** @typedef {{view: View & {claim: Claim, stakes: Stakes}, call: Call}} Called A show in a reveal. */

const ROOM = { width: 39, height: 14 };
const TURNED = { x: 48, y: 26 };
/** The turned cards follow the pile this long before the reveal ends, if they were seen for longer. */
const LEAVE_MS = 450;

/** @type {Act} */
export const CALL = {
  direct: (show) => direct(/** @type {Called} */ (show)),
  // Its animations cannot stand still, so a pause and its end each start them from where it has got to.
  Scene: ({ show: { view, call, beat } }) =>
    html`<${Scene} key="${beat} ${isHalted(view)}" view=${view} call=${call} />`,
};

/** @type {(called: Called) => Direction} */
function direct({ view, call }) {
  const { reveal, claim, stakes } = view;
  /** @type {(accused: object, caller: object) => any[]} */
  const cast = (accused, caller) => [
    { seat: claim.seat, mark: "left", ...accused },
    { seat: call.challenger, mark: "right", ...caller },
  ];
  if (!reveal) {
    const { lie, wrong } = costsOf(stakes);
    return {
      cast: cast(
        { mood: "sly", badge: { kind: "risk", text: `+${lie}?` } },
        { mood: "glaring", badge: { kind: "risk", text: `+${wrong}?` } },
      ),
      light: call.stakes === "huge" || call.stakes === "last" ? "great-call" : "call",
      croupier: "doubtful",
    };
  }
  const paid = paidSoFar(view, call);
  const loser = { mood: "caught", badge: { kind: "loss", text: `+${reveal.taken + paid}` } };
  const catcher = { mood: "sly", badge: paid ? { kind: "gain", text: `−${paid}` } : null };
  return reveal.lie
    ? { cast: cast(loser, catcher), light: "lie", croupier: "astonished" }
    : { cast: cast({ mood: "cleared" }, loser), light: "truth", croupier: "fond" };
}

/** @param {Called} props */
function Scene({ view, call }) {
  const { claim, reveal } = view;
  const isFacingOff = useIsBefore(view, call.times.flipAt(0)) && !isHalted(view);
  const turning = {
    cards: call.cards,
    rank: claim.rank,
    times: call.times,
    goneMs: msGone(view),
    verdict: reveal && verdictOf(reveal.lie),
  };
  const className = classes("tv-call", isFacingOff && "tv-face-off", isHalted(view) && "tv-held");
  return html`<section class=${className} data-stakes=${call.stakes}>
    <${Fit} class=${reveal ? "tv-outcome" : "tv-outcome tv-stakes shout"}>${callText(view, call)}<//>
    ${call.forCards && (reveal ? html`<${Settling} view=${view} call=${call} reveal=${reveal} />` : html`<${AtStake} view=${view} />`)}
    ${
      !isFacingOff &&
      html`<div class="tv-bubble">
          <${Fit} as="h2" class="tv-headline shout">${claimHeadline(claim)}<//>
        </div>
        <${Evidence} view=${view} call=${call}><${TurningCards} ...${turning} room=${ROOM} /><//>`
    }
    ${reveal ? html`<${VerdictStamp} ...${turning} />` : html`<div class="tv-outcry"><${Outcry} rules=${view.rules} /></div>`}
  </section>`;
}

/** @param {{view: Called["view"]}} props */
const AtStake = ({ view: { pile, claim } }) =>
  pile > claim.count && html`<div class="tv-pile"><${Pile} count=${pile - claim.count} /></div>`;

/** @type {(reveal: Reveal) => {x: number, y: number}} */
const takersMark = ({ lie }) => (lie ? MARKS.left : MARKS.right);

/** @param {Called & {children: unknown}} props The turned cards, which go to the taker at the end. */
function Evidence({ view, call, children }) {
  const { reveal } = view;
  const delay = useDelays(msGone(view), reveal === null);
  const leavesAt = (view.ms_total || 0) - LEAVE_MS;
  const to =
    call.forCards && reveal && leavesAt - call.times.verdictAt > 2 * LEAVE_MS && takersMark(reveal);
  const style = to && {
    ...journey({ x: 0, y: 0 }, { x: to.x - TURNED.x, y: to.y - TURNED.y }),
    animationDelay: delay(leavesAt),
  };
  return html`<div class=${classes("tv-evidence", to && "tv-leaving")} style=${style || null}>${children}</div>`;
}

/** @param {Called & {reveal: Reveal}} props Mounted at the verdict. */
function Settling({ view, call, reveal }) {
  const { taken, paid, swept, cards } = reveal;
  const goneMs = msGone(view);
  const flights = [
    ...stream(taken - cards.length, {
      from: PILE_AT_STAKE,
      to: takersMark(reveal),
      atMs: call.takenAt,
    }),
    ...payback(paid, MARKS.right, MARKS.left, call.paidAt),
  ];
  return html`${
    swept > 0 &&
    html`<div class="tv-pile">
      <${SweptPile} count=${swept} atMs=${call.sweptAt} goneMs=${goneMs} />
      <${PileCount} count=${swept} text="table.pile_swept" />
    </div>`
  }
  ${!isHalted(view) && html`<${Flights} flights=${flights} goneMs=${goneMs} />`}`;
}
