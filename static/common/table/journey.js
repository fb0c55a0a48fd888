// Lengths and journeys on the table, in the unit that table.css sets.

/** @typedef {{x: number, y: number}} Point */

/** @param {number} count */
export const units = (count) => `calc(${count} * var(--u))`;

/**
 * Custom properties for the keyframes of something that travels.
 * @param {Point} from
 * @param {Point} to
 */
export const journey = (from, to) => ({
  "--from": `translate(${units(from.x)}, ${units(from.y)})`,
  "--to": `translate(${units(to.x)}, ${units(to.y)})`,
});
