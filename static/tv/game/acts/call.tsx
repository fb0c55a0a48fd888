// A call: the two of them face to face, the cards turning between them, the verdict, and the
// cards that change hands after it.

import type { ComponentChildren } from "preact";
import { paidSoFar, stageLine, verdictOf } from "../../../common/games/narrate";
import { costsOf } from "../../../common/games/turn";
import type { Claim, Reveal, Stakes, View } from "../../../common/generated/types";
import { Outcry } from "../../../common/reveal/face-off";
import { TurningCards, VerdictStamp } from "../../../common/reveal/flip";
import { useIsBefore } from "../../../common/reveal/reveal";
import type { Call } from "../../../common/store/call";
import { isHalted, msGone } from "../../../common/store/timer";
import { Flights, journey, payback, stream } from "../../../common/table/flights";
import { Pile, SweptPile } from "../../../common/table/pile";
import { sentences } from "../../../common/text/names";
import { claimHeadline } from "../../../common/text/words";
import { Fit } from "../../../common/ui/fit";
import { classes } from "../../../common/ui/helpers";
import { useDelays } from "../../../common/ui/hooks";
import { MARKS, PILE_AT_STAKE } from "../places";
import { PileCount } from "./stakes";
import type { Act, Direction, Role } from "./types";
import "./turn.css";
import "./call.css";

/** A show in a reveal. */
type Called = { view: View & { claim: Claim; stakes: Stakes }; call: Call };

type Bearing = Pick<Role, "mood" | "badge">;

const ROOM = { width: 39, height: 14 };
const TURNED = { x: 48, y: 26 };
/** The turned cards follow the pile this long before the reveal ends, if they were seen for longer. */
const LEAVE_MS = 450;

export const CALL: Act = {
  direct: (show) => direct(show as Called),
  // Its animations cannot stand still, so a pause and its end each start them from where it has got to.
  Scene: ({ show }) => <Scene key={`${show.beat} ${isHalted(show.view)}`} {...(show as Called)} />,
};

function direct({ view, call }: Called): Direction {
  const { reveal, claim, stakes } = view;
  const cast = (accused: Bearing, caller: Bearing): Role[] => [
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
  const loser: Bearing = {
    mood: "caught",
    badge: { kind: "loss", text: `+${reveal.taken + paid}` },
  };
  const catcher: Bearing = { mood: "sly", badge: paid ? { kind: "gain", text: `−${paid}` } : null };
  return reveal.lie
    ? { cast: cast(loser, catcher), light: "lie", croupier: "astonished" }
    : { cast: cast({ mood: "cleared" }, loser), light: "truth", croupier: "fond" };
}

function Scene({ view, call }: Called) {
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
  return (
    <section class={className} data-stakes={call.stakes}>
      <Fit class={reveal ? "tv-outcome" : "tv-outcome tv-stakes shout"}>
        {sentences(stageLine(view, call))}
      </Fit>
      {call.forCards &&
        (reveal ? <Settling view={view} call={call} reveal={reveal} /> : <AtStake view={view} />)}
      {!isFacingOff && (
        <>
          <div class="tv-bubble">
            <Fit as="h2" class="tv-headline shout">
              {claimHeadline(claim)}
            </Fit>
          </div>
          <Evidence view={view} call={call}>
            <TurningCards {...turning} room={ROOM} />
          </Evidence>
        </>
      )}
      {reveal ? (
        <VerdictStamp {...turning} />
      ) : (
        <div class="tv-outcry">
          <Outcry rules={view.rules} />
        </div>
      )}
    </section>
  );
}

const AtStake = ({ view: { pile, claim } }: { view: Called["view"] }) =>
  pile > claim.count && (
    <div class="tv-pile">
      <Pile count={pile - claim.count} />
    </div>
  );

const takersMark = ({ lie }: Reveal): { x: number; y: number } => (lie ? MARKS.left : MARKS.right);

/** The turned cards, which go to the taker at the end. */
function Evidence({ view, call, children }: Called & { children: ComponentChildren }) {
  const { reveal } = view;
  const delay = useDelays(msGone(view), reveal === null);
  const leavesAt = (view.ms_total || 0) - LEAVE_MS;
  const to =
    call.forCards && reveal && leavesAt - call.times.verdictAt > 2 * LEAVE_MS && takersMark(reveal);
  const style = to && {
    ...journey({ x: 0, y: 0 }, { x: to.x - TURNED.x, y: to.y - TURNED.y }),
    animationDelay: delay(leavesAt),
  };
  return (
    <div class={classes("tv-evidence", to && "tv-leaving")} style={style || undefined}>
      {children}
    </div>
  );
}

/** Mounted at the verdict. */
function Settling({ view, call, reveal }: Called & { reveal: Reveal }) {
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
  return (
    <>
      {swept > 0 && (
        <div class="tv-pile">
          <SweptPile count={swept} atMs={call.sweptAt} goneMs={goneMs} />
          <PileCount count={swept} text="table.pile_swept" />
        </div>
      )}
      {!isHalted(view) && <Flights flights={flights} goneMs={goneMs} />}
    </>
  );
}
