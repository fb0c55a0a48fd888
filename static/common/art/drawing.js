// The few strokes that all the art is made of. Paths are absolute, and x = 0 is the line of symmetry.

import { html } from "../ui/preact.js";

/** @typedef {Record<string, string | number>} Shape The attributes of one SVG path. */

export const INK = "#1b1836";
export const CREAM = "#fff6e0";
export const CUSTARD = "#ffe07a";
export const GOLD = "#ffc53d";
export const RED = "#ee3d55";
export const PINK = "#ff8fab";
export const WHITE = "#fff";

/** @type {(d: string, fill: string) => Shape} A shape with an outline. */
export const solid = (d, fill) => ({ d, fill, stroke: INK });

/** @type {(d: string, fill: string) => Shape} A shape without one. */
export const patch = (d, fill) => ({ d, fill });

/** @type {(d: string, width?: number, stroke?: string) => Shape} */
export const line = (d, width = 2, stroke = INK) => ({ d, stroke, "stroke-width": width });

/** @param {string} d A path of x y pairs, to which its mirror image is added. */
export const both = (d) => d + d.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => `${-x} ${y}`);

/** @type {(d: string, x: number, y: number, scale: number) => string} A negative scale upends it. */
export const moved = (d, x, y, scale) =>
  d.replace(
    /(-?[\d.]+) (-?[\d.]+)/g,
    (_, across, down) => `${(x + across * scale).toFixed(1)} ${(y + down * scale).toFixed(1)}`,
  );

/**
 * Four curves, since `both` cannot mirror an arc.
 * @type {(x: number, y: number, rx: number, ry?: number) => string}
 */
export function oval(x, y, rx, ry = rx) {
  /** @type {(across: number, down: number) => string} */
  const at = (across, down) => `${(x + across * rx).toFixed(1)} ${(y + down * ry).toFixed(1)} `;
  const k = 0.55;
  /** @param {number} s */
  const half = (s) =>
    `C${at(s, s * k)}${at(s * k, s)}${at(0, s)}C${at(-s * k, s)}${at(-s, s * k)}${at(-s, 0)}`;
  return `M${at(1, 0)}${half(1)}${half(-1)}Z`;
}

/**
 * @param {Shape[]} [shapes]
 * @param {string} [transform]
 */
export const draw = (shapes = [], transform = undefined) =>
  html`<g transform=${transform}>${shapes.map((shape) => html`<path ...${shape} />`)}</g>`;
