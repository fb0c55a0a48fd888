// The bar that drains while a timer runs. When the time is cut short, it hurries and does not jump.

import { useMemo, useRef } from "preact/hooks";
import type { View } from "../../../common/generated/types";
import { useSecondsLeft } from "../../../common/store/hooks";
import { inStep, msGone, msLeft } from "../../../common/store/timer";
import { t, type Key } from "../../../common/text/i18n";
import { Fit } from "../../../common/ui/fit";
import { classes } from "../../../common/ui/helpers";

const URGENT_S = 2;

/** Mounted once a beat. The text is given the seconds left. */
export function Countdown({ view, text }: { view: View; text?: Key }) {
  const seconds = useSecondsLeft(view) || 0;
  const { share, leftMs } = useDrain(view);
  // The transform shows where motion is reduced; elsewhere the animation overrides it.
  const transform = `scaleX(${share * Math.min(1, (seconds * 1000) / (leftMs || 1))})`;
  const style = {
    transform,
    "--share": String(share),
    animationDuration: `${leftMs}ms`,
    ...inStep(view),
  };
  return (
    <div class={classes("tv-countdown", (view.ready || seconds <= URGENT_S) && "tv-urgent")}>
      <div class="tv-bar">
        <i key={view.receivedAt} style={style} />
      </div>
      {text && <Fit>{t(text, { count: seconds })}</Fit>}
    </div>
  );
}

/** How full the bar is as this view arrives, and how soon it will be empty. */
function useDrain(view: View) {
  const last = useRef<{ share: number; leftMs: number; goneMs: number } | null>(null);
  return useMemo(() => {
    const [leftMs, goneMs, before] = [msLeft(view) || 0, msGone(view), last.current];
    const runsOn = before && view.ready && goneMs >= before.goneMs && before.leftMs > 0;
    const share = runsOn
      ? before.share * Math.max(0, 1 - (goneMs - before.goneMs) / before.leftMs)
      : leftMs / (view.ms_total || 1);
    last.current = { share, leftMs, goneMs };
    return last.current;
  }, [view.receivedAt, view.version]);
}
