// Each of the TV's sounds. None is told what the cards are, so none can give a lie away.

import type { Band } from "./instruments";

const times = (count: number, each: (index: number) => void) =>
  Array.from({ length: count }).forEach((_, index) => each(index));

export type Sound = keyof typeof SCORE;

export const SCORE = {
  join({ whistle, chime }) {
    whistle(0, 0.12, [60, 72], 0.25, 0.5);
    chime(0.1, 76);
    chime(0.2, 84);
  },

  deal({ swish }) {
    times(16, (card) => swish(card * 0.07, 0.09, [1800 + (card % 4) * 400, 4500], 0.45));
  },

  play({ swish, whistle }) {
    swish(0, 0.2, [900, 3500], 0.3, 0.5);
    swish(0.17, 0.1, [1400, 700], 0.7);
    whistle(0.17, 0.14, [55, 43], 0.3);
  },

  /** Two knocks on the table. */
  pass({ whistle }) {
    times(2, (knock) => whistle(knock * 0.14, 0.13, [66, 54], 0.5));
  },

  turn({ chime }) {
    chime(0, 74, 0.14, 0.4);
    chime(0.09, 79, 0.16);
  },

  tick({ whistle }) {
    whistle(0, 0.08, [86, 81], 0.22);
  },

  /** "Dun dun DUN!" It ends on a diminished chord, which leans neither way. */
  challenge({ horn, drum, swish }) {
    horn(0, 0.13, [55], 0.2);
    horn(0.13, 0.13, [51], 0.2);
    [54, 57, 60, 66].forEach((note) => horn(0.26, 0.6, [note], 0.09));
    drum(0, 0.25);
    drum(0.26, 0.3);
    swish(0.26, 0.6, [6000], 0.15);
  },

  /** Timpani, rolling under a call with much at stake. */
  rumble({ whistle }) {
    times(14, (beat) => whistle(beat * 0.065, 0.16, [50, 45], 0.1 + beat * 0.015));
  },

  /** A doorbell. */
  nudge({ chime }) {
    chime(0, 79, 0.25);
    chime(0.28, 75, 0.25, 0.9);
  },

  flip({ swish, whistle }) {
    swish(0, 0.13, [1500, 5500], 0.5, 0.3);
    whistle(0.07, 0.12, [67, 74], 0.25);
  },

  /** A stamp comes down, and a trombone is sorry about it. */
  lie({ drum, swish, horn }) {
    drum(0, 0.5);
    swish(0, 0.25, [1200, 400], 0.5);
    [58, 57, 56].forEach((note, step) =>
      horn(0.15 + step * 0.25, 0.26, [note - 0.6, note, note], 0.2),
    );
    horn(0.9, 0.9, [55, 55.4, 54.6, 55.3, 54.4, 55, 54, 54.5, 52], 0.2);
  },

  /** A harp, and the angels. */
  truth({ chime, whistle }) {
    [67, 72, 76, 79, 84, 88].forEach((note, step) => chime(step * 0.06, note, 0.17));
    [64, 67, 72, 76].forEach((note) => whistle(0.3, 1.3, [note - 0.2, note, note], 0.07, 0.45));
  },

  sweep({ swish, drum }) {
    swish(0, 0.5, [4000, 1800, 500], 0.35, 0.6);
    times(6, (card) => swish(0.1 + card * 0.05, 0.06, [3000 - card * 300], 0.35));
    drum(0.42, 0.3);
  },

  /** A slide whistle lobs the cards across, and a till rings as they land. */
  payback({ whistle, swish, chime }) {
    whistle(0, 0.65, [67, 86, 88, 74], 0.22, 0.7);
    times(2, (card) => swish(0.62 + card * 0.15, 0.08, [1400, 700], 0.5));
    [88, 93].forEach((note, step) => chime(0.72 + step * 0.08, note, 0.18));
  },

  /** Three strokes, each further off. */
  broom({ swish }) {
    times(3, (stroke) =>
      swish(0.1 + stroke * 0.22, 0.2, [2500, 5500, 3000], 0.5 - stroke * 0.12, 0.4),
    );
  },

  /** A drum roll under a rising horn. */
  lastPlay({ swish, horn, drum }) {
    times(22, (beat) => swish(beat * 0.05, 0.1, [1700], 0.15 + beat * 0.02));
    [50, 51, 52, 53].forEach((note, step) => horn(step * 0.27, 0.28, [note], 0.08 + step * 0.02));
    drum(1.12);
    swish(1.12, 0.9, [7000], 0.25);
  },

  win({ horn, chime, drum, swish }) {
    [60, 64, 67, 72, 69, 71].forEach((note, step) => {
      const at = [0, 0.13, 0.26, 0.39, 0.7, 0.86][step];
      horn(at, step === 3 ? 0.3 : 0.15, [note], 0.18);
    });
    [48, 64, 67, 72].forEach((note) => horn(1.02, 1.3, [note], 0.08));
    [0, 0.39, 1.02].forEach((at) => drum(at, 0.25));
    swish(1.02, 1.4, [7000], 0.2);
    [84, 88, 91, 96, 91, 96].forEach((note, step) => chime(1.2 + step * 0.1, note, 0.09));
  },

  /** Trumpets for the final's deal. */
  fanfare({ horn, drum, swish }) {
    [0, 0.15, 0.3].forEach((at) => [57, 64].forEach((note) => horn(at, 0.13, [note], 0.12)));
    [53, 60, 65].forEach((note) => horn(0.45, 0.4, [note], 0.09));
    [55, 62, 67].forEach((note) => horn(0.85, 0.4, [note], 0.09));
    [45, 57, 64, 69].forEach((note) => horn(1.25, 1.1, [note], 0.08));
    [0.45, 0.85, 1.25].forEach((at) => drum(at, 0.25));
    swish(1.25, 1.1, [7000], 0.2);
  },

  champion({ horn, chime, drum, swish }) {
    [56, 58].forEach((root, step) =>
      [0, 4, 7, 12].forEach((above) => horn(step * 0.36, 0.36, [root + above], 0.07)),
    );
    [48, 60, 64, 67, 72].forEach((note) => horn(0.72, 1.6, [note], 0.07));
    [0, 0.36, 0.72].forEach((at) => drum(at, 0.25));
    swish(0.72, 1.6, [7000], 0.2);
    times(10, (step) => chime(0.8 + step * 0.1, [84, 88, 91, 96][step % 4], 0.07));
  },

  /** A squeaky wheel, rattling silver, and the dinner bell. */
  trolley({ whistle, swish, chime }) {
    times(3, (turn) => whistle(turn * 0.22, 0.13, [88, 93, 90], 0.09, 0.4));
    times(9, (bump) => swish(bump * 0.075, 0.05, [5200 + (bump % 3) * 900], 0.25));
    [0.75, 0.93].forEach((at) => chime(at, 91, 0.22, 0.9));
  },

  /** A dish is set down. */
  cloche({ chime, drum }) {
    drum(0, 0.3);
    [79, 85.5].forEach((note) => chime(0, note, 0.14, 0.8));
  },

  roll({ swish }) {
    times(8, (beat) => swish(beat * 0.05, 0.1, [1700], 0.3));
  },

  loudRoll({ swish, whistle }) {
    times(8, (beat) => swish(beat * 0.05, 0.1, [1900], 0.5));
    times(4, (beat) => whistle(beat * 0.1, 0.16, [50, 46], 0.16));
  },

  /** A slide whistle follows the lid up. */
  creak({ whistle }) {
    whistle(0, 1.3, [62, 66, 65, 72, 71, 81], 0.14, 0.85);
  },

  /** A breath let out, and a little bow. */
  phew({ swish, whistle, chime }) {
    swish(0, 0.6, [3200, 900], 0.35, 0.3);
    whistle(0, 0.5, [86, 88, 74], 0.18, 0.5);
    [72, 76, 79, 84].forEach((note, step) => chime(0.5 + step * 0.09, note, 0.18));
  },

  /** A gasp of brass, and a spring lets go. */
  spring({ horn, whistle }) {
    [60, 66, 69].forEach((note) => horn(0, 0.25, [note, note + 1], 0.1));
    whistle(0.3, 0.35, [52, 67, 58, 76, 68, 88], 0.3, 0.8);
  },

  /** Wet and heavy. It drips, a tin clatters to rest, and a tuba has the last word. */
  splat({ drum, swish, whistle, horn, chime }) {
    drum(0, 0.45);
    swish(0, 0.35, [2600, 500, 250], 0.8, 0.2);
    times(3, (drip) => whistle(0.35 + drip * 0.14, 0.1, [78 - drip * 4, 62 - drip * 4], 0.2));
    [0.5, 0.68, 0.8, 0.88, 0.93].forEach((at) => chime(at, 87.5, 0.07, 0.12));
    horn(1.05, 0.2, [50], 0.22);
    horn(1.3, 0.6, [43, 43, 41], 0.25);
  },

  /** A bubble. */
  reaction({ whistle }) {
    whistle(0, 0.14, [67, 70, 86], 0.18, 0.3);
  },
} satisfies Record<string, (band: Band) => void>;
