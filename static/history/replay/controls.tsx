// Moving through a replay: stepping, scrubbing, playing, and jumping to the next lie.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useArrows } from "../remote";
import type { Replay } from "../../common/generated/types";
import { t } from "../../common/text/i18n";
import { recall, remember } from "../../common/ui/storage";
import { useSettled } from "../../common/ui/taps";
import { isLie, type Frame } from "./frames";

const STEP_MS = 1800;
const ICONS = {
  back: "M6 5h3v14H6zM20 5v14l-10-7z",
  forward: "M15 5h3v14h-3zM4 5v14l10-7z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
};

const POSITION = "replayPosition";

/** Where this replay was before a reload. A new visit begins at the deal. */
function leftAt() {
  const [path, at] = (recall(POSITION) || "").split(" ");
  const isReturn = history.state !== null && path === location.pathname;
  // Safari allows too few of these to keep the position itself here while scrubbing.
  history.replaceState("seen", "");
  return isReturn ? Number(at) || 0 : 0;
}

/** @param last The index of the last frame. */
export function usePlayhead(last: number) {
  const [{ at, running }, set] = useState(() => ({ at: Math.min(last, leftAt()), running: false }));
  useLayoutEffect(() => remember(POSITION, `${location.pathname} ${at}`), [at]);
  const step = (by: number) =>
    set((now) => ({ at: Math.max(0, Math.min(last, now.at + by)), running: false }));
  useArrows(["ArrowLeft", "ArrowRight"], step);
  useEffect(() => {
    if (!running) return undefined;
    const timer = setTimeout(() => set({ at: at + 1, running: at + 1 < last }), STEP_MS);
    return () => clearTimeout(timer);
  }, [at, running]);
  return {
    at,
    running,
    step,
    goTo: (index: number) => set({ at: index, running: false }),
    toggle: () => set({ at: at === last ? 0 : at, running: !running }),
  };
}

export function Controls({
  game,
  frames,
  playhead: { at, running, step, goTo, toggle },
}: {
  game: Replay;
  frames: Frame[];
  playhead: ReturnType<typeof usePlayhead>;
}) {
  const last = frames.length - 1;
  const nextLie = frames.findIndex((frame, index) => index > at && isLie(game, frame));
  const position = t("recap.play", { number: frames[at].plays, of: game.plays.length });
  const lies = useMemo(() => <Lies game={game} frames={frames} />, [game]);
  // The slider moves at a touch, so the second half of a tap that opened the replay would move it.
  const settled = useSettled();
  const holdBack = (press: Event) => settled || press.preventDefault();
  const action = running ? "pause" : "play";

  // So that Enter on a remote starts the replay at once.
  const main = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => main.current!.focus({ preventScroll: true }), []);

  return (
    <div class="controls">
      <div class="scrubber">
        {lies}
        <input
          type="range"
          min="0"
          max={last}
          value={at}
          onTouchStart={holdBack}
          onMouseDown={holdBack}
          aria-label={t("replay.position")}
          aria-valuetext={position}
          onInput={({ currentTarget }) => goTo(Number(currentTarget.value))}
        />
      </div>
      <button
        class="button"
        aria-label={t("replay.back")}
        aria-disabled={at === 0}
        onClick={() => step(-1)}
      >
        <Icon name="back" />
      </button>
      <button class="button is-main" ref={main} aria-label={t(`replay.${action}`)} onClick={toggle}>
        <Icon name={action} />
      </button>
      <button
        class="button"
        aria-label={t("replay.forward")}
        aria-disabled={at === last}
        onClick={() => step(1)}
      >
        <Icon name="forward" />
      </button>
      <button
        class="button"
        aria-disabled={nextLie < 0}
        onClick={() => nextLie >= 0 && goTo(nextLie)}
      >
        {t("replay.next_lie")}
      </button>
      <p>{position}</p>
    </div>
  );
}

const Icon = ({ name }: { name: keyof typeof ICONS }) => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

/** A tick over the scrubber for each lie: tall if it got through, short if not. */
const Lies = ({ game, frames }: { game: Replay; frames: Frame[] }) => (
  <svg viewBox={`0 0 ${frames.length - 1} 2`} preserveAspectRatio="none" aria-hidden="true">
    {frames.map((frame, index) => {
      const through = frame.step.is === "play" && frame.step.through;
      return (
        isLie(game, frame) && (
          <path class={through ? "is-through" : ""} d={`M${index} 2V${through ? 0 : 1}`} />
        )
      );
    })}
  </svg>
);
