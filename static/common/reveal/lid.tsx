// The dish that was picked. Its lid creeps up on a cloud of steam, which clears on nothing or a pie.

import type { CSSProperties } from "preact";
import { Gleam, Lid, Pie, Plate, Steam } from "../art/dishes";
import type { MoodName } from "../art/moods";
import type { View } from "../generated/types";
import { lidTimes, type Step } from "../store/forfeit";
import { inStep, msGone } from "../store/timer";
import { t } from "../text/i18n";
import { useDelays } from "../ui/hooks";

export const CLEARING_MS = 350;

/**
 * It is 10 by 8 em, and a pie flies to `--face`. Nothing is under the lid until the store tells.
 * Mounted again as a pause begins or ends.
 */
export function LiftedDish({ view, step }: { view: View; step: Step }) {
  const { upAt, splatAt } = lidTimes(view);
  const isUp = step !== "lifting";
  const delay = useDelays(msGone(view), isUp);
  const timed = (fromMs: number, ms: number) => ({
    animationDelay: delay(fromMs),
    animationDuration: `${ms}ms`,
    ...inStep(view),
  });
  const rising = isUp ? timed(upAt, CLEARING_MS) : timed(0, upAt);
  return <Lifted step={step} rising={rising} flying={timed(upAt, splatAt - upAt)} />;
}

/** The picture at one step. The styles time the lid's rise, and the pie's flight. */
export function Lifted({
  step,
  rising,
  flying,
}: {
  step: string;
  rising: CSSProperties;
  flying: CSSProperties;
}) {
  const isUp = step !== "lifting";
  return (
    <div class="lifted" data-step={step}>
      <Plate />
      {step === "empty" && (
        <div class="lifted-gleam" style={rising}>
          <Gleam />
        </div>
      )}
      <div key={`steam ${isUp}`} class="lifted-steam" style={rising}>
        <Steam />
      </div>
      <div key={`lid ${isUp}`} class="lifted-lid" style={rising}>
        <Lid />
      </div>
      {step === "pie" && (
        <div class="lifted-pie" style={flying}>
          <Pie />
        </div>
      )}
    </div>
  );
}

/** The loser's face. */
export const FACES: Record<Step, MoodName> = {
  choosing: "caught",
  lifting: "wincing",
  empty: "cleared",
  pie: "caught",
  splat: "pied",
};

/** @param count Of covered dishes. */
export const oddsText = (count: number) => t("showdown.odds", { count });
