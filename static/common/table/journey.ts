// Lengths and journeys on the table, in the unit that table.css sets.

export type Point = { x: number; y: number };

export const units = (count: number) => `calc(${count} * var(--u))`;

/** Custom properties for the keyframes of something that travels. */
export const journey = (from: Point, to: Point) => ({
  "--from": `translate(${units(from.x)}, ${units(from.y)})`,
  "--to": `translate(${units(to.x)}, ${units(to.y)})`,
});
