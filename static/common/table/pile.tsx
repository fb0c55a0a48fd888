// The pile as it lies on the felt, 12 by 7 units, and the broom that sweeps the rest of it away.

import { useMemo } from "preact/hooks";
import { CardBack } from "../art/card";
import { GOLD, Picture, RED, draw, line, solid } from "../art/drawing";
import { useDelays } from "../ui/hooks";
import { units } from "./flights";
import "./pile.css";

/** The angle of each card that the pile draws. It shows at most this many. */
const TILTS = [-12, 22, -34, 9, 48, -22, 31, -52, 14, -8, 26, -15];
/** Beyond those it only rises, until it holds this many. */
const FULL = 40;

const BROOM = [
  line("M6 -2L34 -70", 9),
  line("M6 -2L34 -70", 5, "#c98a4b"),
  solid("M-6 -4L16 4Q20 22 14 40L7 34L1 40L-5 33L-12 38L-16 30L-28 31Q-14 16 -6 -4Z", GOLD),
  line("M-2 12L-12 29M4 14L-2 30M10 15L8 29", 1.4, "#c8922a"),
  solid("M-7 -7L19 2L17 9L-9 0Z", RED),
];

export const Pile = ({ count }: { count: number }) =>
  useMemo(() => {
    const tilts = TILTS.slice(0, count);
    const rise = 0.1 + (0.16 * Math.min(count, FULL)) / FULL;
    return (
      <div class="table-stack">
        {tilts.map((tilt, index) => {
          const transform = `translateY(${units(-rise * index)}) scaleY(0.56) rotate(${tilt}deg)`;
          return (
            <div style={{ transform }}>
              <CardBack plain={index < tilts.length - 1} />
            </div>
          );
        })}
      </div>
    );
  }, [count]);

/** Mounted at the verdict. */
export function SweptPile({
  count,
  atMs,
  goneMs,
}: {
  count: number;
  atMs: number;
  goneMs: number;
}) {
  const delay = useDelays(goneMs);
  return (
    <div class="table-swept" style={{ animationDelay: delay(atMs) }} aria-hidden="true">
      <Pile count={count} />
      <div class="table-broom">
        <Picture viewBox="-40 -76 80 120">{draw(BROOM)}</Picture>
      </div>
    </div>
  );
}
