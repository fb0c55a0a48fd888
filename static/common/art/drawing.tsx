// The few strokes that all the art is made of, and the frame round it. Paths are absolute, and
// x = 0 is the line of symmetry.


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

export const line = (d: string, width: number = 2, stroke: string = INK): Shape => ({
  d,
  stroke,
  "stroke-width": width,
});

/** @param d A path of x y pairs, to which its mirror image is added. */
export const both = (d: string) =>
  d + d.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => `${-x} ${y}`);

/** A negative scale upends it. */
export const moved = (d: string, x: number, y: number, scale: number): string =>
  d.replace(
    /(-?[\d.]+) (-?[\d.]+)/g,
    (_, across, down) => `${(x + across * scale).toFixed(1)} ${(y + down * scale).toFixed(1)}`,
  );

/** Four curves, since `both` cannot mirror an arc. */
export function oval(x: number, y: number, rx: number, ry: number = rx): string {
  const at = (across: number, down: number): string =>
    `${(x + across * rx).toFixed(1)} ${(y + down * ry).toFixed(1)} `;
  const k = 0.55;
  const half = (s: number) =>
    `C${at(s, s * k)}${at(s * k, s)}${at(0, s)}C${at(-s * k, s)}${at(-s, s * k)}${at(-s, 0)}`;
  return `M${at(1, 0)}${half(1)}${half(-1)}Z`;
}

export const draw = (shapes: Shape[] = [], transform: string = undefined) => (
  <g transform={transform}>
    {shapes.map((shape) => (
      <path {...shape} />
    ))}
  </g>
);

// The frame round every piece of art, which keeps its colours under a browser's own dark mode.
//
// Such a mode, as in Samsung Internet, ignores the page's `color-scheme`. It darkens pale backgrounds,
// so art has none. It also takes a small SVG for an icon and lightens its ink, which leaves a card
// blank. So there, and only there, art is drawn large and scaled down.

const MAGNIFIED = 50;

let darkened: boolean | undefined;

/** An SVG that a screen reader passes over. Other props become its attributes. */
export function Picture({ children, ...attributes }: { viewBox?: string; children?: unknown }) {
  if (darkened === undefined) darkened = noteDarkening();
  const content = darkened ? magnified(children, attributes.viewBox) : children;
  return (
    <svg {...attributes} aria-hidden="true">
      {content}
    </svg>
  );
}

function magnified(children: unknown, viewBox?: string): unknown {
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
