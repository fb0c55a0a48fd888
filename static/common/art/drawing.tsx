// The few strokes that all the art is made of, and the frame round it. Paths are absolute, and
// x = 0 is the line of symmetry.

import type { ComponentChildren } from "preact";
import type { Reaction } from "../generated/types";

/** The attributes of one SVG path. */
export type Shape = Record<string, string | number>;

export const INK = "#1b1836";
export const CREAM = "#fff6e0";
export const CUSTARD = "#ffe07a";
export const GOLD = "#ffc53d";
export const RED = "#ee3d55";
export const PINK = "#ff8fab";
export const WHITE = "#fff";

/** A shape with an outline. */
export const solid = (d: string, fill: string): Shape => ({ d, fill, stroke: INK });

/** A shape without one. */
export const patch = (d: string, fill: string): Shape => ({ d, fill });

export const line = (d: string, width = 2, stroke = INK): Shape => ({
  d,
  stroke,
  "stroke-width": width,
});

/** A path of x y pairs, to which its mirror image is added. */
export const both = (d: string) =>
  d + d.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x: string, y: string) => `${-x} ${y}`);

/** A negative scale upends it. */
export const moved = (d: string, x: number, y: number, scale: number): string =>
  d.replace(
    /(-?[\d.]+) (-?[\d.]+)/g,
    (_, across: string, down: string) =>
      `${(x + Number(across) * scale).toFixed(1)} ${(y + Number(down) * scale).toFixed(1)}`,
  );

/** Four curves, since `both` cannot mirror an arc. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  const at = (across: number, down: number): string =>
    `${(x + across * rx).toFixed(1)} ${(y + down * ry).toFixed(1)} `;
  const k = 0.55;
  const half = (s: number) =>
    `C${at(s, s * k)}${at(s * k, s)}${at(0, s)}C${at(-s * k, s)}${at(-s, s * k)}${at(-s, 0)}`;
  return `M${at(1, 0)}${half(1)}${half(-1)}Z`;
}

export function draw(shapes: Shape[] = [], transform?: string) {
  const paths = shapes.map((shape) => <path {...shape} />);
  return transform && paths.length > 0 ? <g transform={transform}>{paths}</g> : paths;
}

// The frame round every piece of art, which keeps its colours under a browser's own dark mode.
//
// Such a mode, as in Samsung Internet, ignores the page's `color-scheme`. It darkens pale backgrounds,
// so art has none. It also takes a small SVG for an icon and lightens its ink, which leaves a card
// blank. So there, and only there, art is drawn large and scaled down.

const MAGNIFIED = 50;

let darkened: boolean | undefined;

/** An SVG that a screen reader passes over. Other props become its attributes. */
export function Picture({
  children,
  ...attributes
}: {
  class?: string;
  viewBox?: string;
  children?: ComponentChildren;
}) {
  if (darkened === undefined) darkened = noteDarkening();
  const content = darkened ? magnified(children, attributes.viewBox) : children;
  return (
    <svg {...attributes} aria-hidden="true">
      {content}
    </svg>
  );
}

function magnified(children: ComponentChildren, viewBox?: string) {
  const corner = viewBox ? viewBox.split(" ", 2) : [0, 0];
  const size = `${MAGNIFIED * 100}%`;
  const style = { display: "block", width: "100%", height: "100%", margin: 0, overflow: "visible" };
  return (
    <foreignObject
      width={size}
      height={size}
      overflow="visible"
      transform={`translate(${corner.join(" ")}) scale(${1 / MAGNIFIED})`}
    >
      <svg viewBox={viewBox} style={style}>
        {children}
      </svg>
    </foreignObject>
  );
}

/** The one sign of it is that a light scheme's own paper is no longer white. */
function noteDarkening() {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.cssText = "color-scheme: light; color: white; color: Canvas";
  const found = getComputedStyle(probe).color !== "rgb(255, 255, 255)";
  probe.remove();
  const isForced = found && !matchMedia("(forced-colors: active)").matches;
  document.documentElement.classList.toggle("darkened", isForced);
  return isForced;
}

/** Each is old enough for a TV's font. */
export const EMOJI: Record<Reaction["reaction"], string> = {
  laugh: "😂",
  gasp: "😱",
  suspicious: "🤔",
  clap: "👏",
  angel: "😇",
  cry: "😭",
};
