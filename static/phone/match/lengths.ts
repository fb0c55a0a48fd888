// Adding up games' lengths. A range holds eight in ten, and lengths are log-normal, as the server
// takes them. Long and short games cancel out, so a match's range is less than the sum of theirs.

interface Length {
  mean: number;
  variance: number;
}

/** A range reaches this many standard deviations to each side. */
const REACH = 1.2816;

const sum = (values: number[]) => values.reduce((total, each) => total + each, 0);

export function within([low, high]: number[]): Length {
  const sigma = Math.log(high / low) / 2 / REACH || 0;
  const mean = Math.sqrt(low * high) * Math.exp(sigma ** 2 / 2);
  return { mean, variance: mean ** 2 * Math.expm1(sigma ** 2) };
}

/** A game that has yet to be picked from these. */
export function oneOf(games: Length[]): Length {
  const mean = sum(games.map((each) => each.mean)) / games.length;
  const spreads = games.map((each) => each.variance + (each.mean - mean) ** 2);
  return { mean, variance: sum(spreads) / games.length };
}

export function rangeOfAll(games: Length[]) {
  const mean = sum(games.map((each) => each.mean));
  const sigma = Math.sqrt(Math.log1p(sum(games.map((each) => each.variance)) / mean ** 2)) || 0;
  return [-REACH, REACH].map((reach) => mean * Math.exp(reach * sigma - sigma ** 2 / 2));
}
