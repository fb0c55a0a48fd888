// A pulse of light round the screen's edge: the cue for a phone that cannot buzz, as no iPhone can.
// It is seen from the corner of an eye, and stands outside whatever screen is drawn.

const PULSE_MS = 600;
const KEYFRAMES = [{ opacity: 0 }, { opacity: 1, offset: 0.25 }, { opacity: 0 }];

/** With reduced motion, it is one long pulse. */
export function glow({ colour, pulses }: { colour: string; pulses: number }) {
  const iterations = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : pulses;
  const frame = document.createElement("div");
  frame.className = "glow";
  Object.assign(frame.style, {
    position: "fixed",
    zIndex: 9,
    top: 0,
    right: 0,
    bottom: 0,
    left: 0,
    border: `6px solid ${colour}`,
    boxShadow: `inset 0 0 48px 12px ${colour}`,
    opacity: 0,
    pointerEvents: "none",
  });
  document.body.appendChild(frame);
  const duration = (pulses * PULSE_MS) / iterations;
  frame.animate(KEYFRAMES, { duration, iterations }).onfinish = () => frame.remove();
}
