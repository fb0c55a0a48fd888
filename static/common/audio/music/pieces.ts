// The music, a bar at a time. Notes are MIDI numbers, and a tune has one slot for each quaver.

import type { Band } from "../instruments";

/** `beat` is in seconds. */
type Bar = { band: Band; beat: number; number: number; tension: number };
type Piece = { bars: number; tempo: (tension: number) => number; play: (bar: Bar) => void };
type Chord = [root: number, third: number, fifth: number];

export const BEATS = 4;
export const MOST_TENSION = 3;
/** How far into a beat its second quaver falls, when the music swings. */
const SWUNG = 0.64;

const minor = (root: number): Chord => [root, root + 3, root + 7];
const major = (root: number): Chord => [root, root + 4, root + 7];
const [Dm, Gm, Cm] = [50, 43, 48].map(minor);
const [A, Bb, C, D, Eb, F] = [45, 46, 48, 50, 51, 53].map(major);

/** Each note of a bar's tune, with its start and length in beats. "." rests and "-" holds. */
function notesOf(slots: string, offBeat = 0.5) {
  const parts = slots.split(" ");
  const beatOf = (slot: number) => Math.floor(slot / 2) + (slot % 2) * offBeat;
  return parts
    .map((part, slot) => {
      const held = parts
        .slice(slot + 1)
        .concat(".")
        .findIndex((next) => next !== "-");
      return {
        note: Number(part),
        at: beatOf(slot),
        beats: beatOf(slot + 1 + held) - beatOf(slot),
      };
    })
    .filter(({ note }) => note > 0);
}

/** The octave carries on small speakers. */
function bass({ band, beat }: Bar, at: number, note: number, level = 0.34) {
  band.whistle(at * beat, beat * 1.3, [note], level, 0.12);
  band.whistle(at * beat, beat * 0.7, [note + 12], level / 3);
}

const brush = ({ band, beat }: Bar, at: number, level: number) =>
  band.swish(at * beat, 0.11, [6500], level);

const LOUNGE_CHORDS = [Dm, Dm, Gm, Dm, Bb, A, Dm, A, Gm, C, F, Bb, Gm, A, Dm, A];
const LOUNGE_TUNE = [
  ". . 69 70 69 . 65 .",
  "62 - . . . . 64 65",
  "67 . 70 . 74 - . 73",
  "74 . 69 - - . . .",
  ". . 68 70 74 . 70 68",
  "69 . 64 . 61 - . 64",
  "62 . 65 69 - . 65 62",
  "64 - - . . . . .",
  ". 67 70 74 79 - 77 74",
  "76 - . 72 - . . .",
  ". 65 69 72 77 - 76 72",
  "74 - . 70 - . . .",
  "70 . 69 67 . 70 74 .",
  "73 . 76 . 79 - 77 76",
  "74 . 69 . 65 . 62 -",
  ". . . . 57 . 61 .",
];

/** A card room after midnight. Every other time round, the tune leaves room to talk. */
const lobby: Piece = {
  bars: 2 * LOUNGE_CHORDS.length,
  tempo: () => 108,
  play(bar) {
    const { band, beat, number } = bar;
    const [chord, [nextRoot]] = [0, 1].map(
      (on) => LOUNGE_CHORDS[(number + on) % LOUNGE_CHORDS.length],
    );
    [...chord, nextRoot + (number % 2 ? -1 : 1)].forEach((note, at) => bass(bar, at, note));
    [1, 3].forEach((at) => {
      brush(bar, at, 0.16);
      brush(bar, at + SWUNG, 0.07);
      chord.forEach((note) => band.whistle(at * beat, beat * 0.6, [note + 12], 0.06, 0.1));
    });
    notesOf(LOUNGE_TUNE[number] || ".", SWUNG).forEach(({ note, at, beats }) =>
      band.chime(at * beat, note, 0.2, (beats + 1.2) * beat),
    );
  },
};

const TIPTOE_CHORDS = [Dm, Dm, Bb, A, Dm, Gm, Bb, A];

/** On tiptoe. Each step of tension quickens it, and adds one more player. */
const bed: Piece = {
  bars: TIPTOE_CHORDS.length,
  tempo: (tension) => 80 + 12 * tension,
  play(bar) {
    const { band, beat, number, tension } = bar;
    const [root, third, fifth] = TIPTOE_CHORDS[number];
    bass(bar, 0, root, 0.3);
    bass(bar, 2, fifth, 0.22);
    if (number % 2) bass(bar, 3.5, third, 0.16);
    [root, third, fifth].forEach((note) =>
      band.whistle(0, beat * BEATS * 1.3, [note + 12], 0.025, 0.55),
    );
    if (tension >= 1) [1, 3].forEach((at) => brush(bar, at, 0.12));
    if (tension >= 2) {
      [root, fifth, third, fifth, root, fifth, fifth + 1, fifth].forEach((note, slot) =>
        band.whistle((slot / 2) * beat, beat * 0.6, [note + 12], 0.11),
      );
    }
    if (tension >= MOST_TENSION) {
      [0, 0.5, 2, 2.5].forEach((at) => band.drum(at * beat, 0.14));
      band.whistle(0, beat * BEATS, [fifth + 24, fifth + 25], 0.035, 0.8);
    }
  },
};

const MARCH_CHORDS = [Gm, Gm, Eb, D, Gm, Cm, D, D];
const MARCH_TUNE = [
  "55 - . 55 62 - - .",
  "58 57 55 . 62 - - .",
  "63 - . 63 67 - 65 63",
  "62 - - - - . . .",
  "55 - . 55 62 - 67 -",
  "63 62 60 . 67 - 63 .",
  "62 - 66 - 69 - 66 .",
  "62 - - . 50 . 54 .",
];

/** A march. The horn states its theme, then keeps out of the way twice over. */
const final: Piece = {
  bars: 3 * MARCH_CHORDS.length,
  tempo: (tension) => 112 + 6 * tension,
  play(bar) {
    const { band, beat, number, tension } = bar;
    const chord = MARCH_CHORDS[number % MARCH_CHORDS.length];
    [0, 1, 2, 3].forEach((at) => bass(bar, at, chord[at % 2 ? 2 : 0], 0.24));
    [0, 2].forEach((at) => band.drum(at * beat, 0.14));
    [1, 1.75, 3, 3.5, 3.75].forEach((at) => band.swish(at * beat, 0.1, [2200], 0.14));
    (tension >= 2 ? [0.5, 1.5, 2.5, 3.5] : [1.5, 3.5]).forEach((at) =>
      chord.forEach((note) => band.whistle(at * beat, beat * 0.5, [note + 24], 0.05, 0.1)),
    );
    notesOf(MARCH_TUNE[number] || ".").forEach(({ note, at, beats }) =>
      band.horn(at * beat, beats * beat, [note], 0.09),
    );
  },
};

/** A stab, and then a heartbeat under two notes that will not agree. */
const lastPlay: Piece = {
  bars: 16,
  tempo: () => 126,
  play({ band, beat, number }) {
    if (number === 0) [50, 56, 62, 65].forEach((note) => band.horn(0, beat * 3, [note], 0.05));
    [0, 0.5, 2, 2.5].forEach((at, thump) => band.drum(at * beat, thump % 2 ? 0.2 : 0.32));
    [74, 75].forEach((note) => band.whistle(0, beat * BEATS * 1.25, [note], 0.04, 0.7));
  },
};

const DUEL_CHORDS = [Dm, Dm, C, C, Bb, Bb, A, A];
const DUEL_TUNE = [
  "74 - - 81 - - 79 77",
  "81 - - - - - . .",
  "79 - - 76 - - 72 76",
  "79 - - - - - . .",
  "77 - - 74 - - 70 74",
  "77 - - - 79 - 77 -",
  "76 - - - 73 - - -",
  "69 - - - - - . .",
];

/** High noon: hooves, and a whistler who is heard once in three times round. */
const showdown: Piece = {
  bars: 3 * DUEL_CHORDS.length,
  tempo: (tension) => 88 + 10 * tension,
  play(bar) {
    const { band, beat, number, tension } = bar;
    const chord = DUEL_CHORDS[number % DUEL_CHORDS.length];
    [0, 2].forEach((at) => bass(bar, at, chord[at], 0.28));
    [1, 1.5, 1.75, 3, 3.5, 3.75].forEach((at, hoof) =>
      band.whistle(at * beat, 0.07, hoof % 3 ? [76, 72] : [71, 67], 0.08),
    );
    if (tension >= 1) {
      [1, 3].forEach((at) =>
        chord.forEach((note) => band.whistle(at * beat, beat * 0.7, [note + 12], 0.05, 0.1)),
      );
    }
    if (tension >= 2) [0, 0.75, 2, 2.75].forEach((at) => band.drum(at * beat, 0.12));
    if (tension >= MOST_TENSION) band.chime(0, chord[0] + 24, 0.1, beat * 3);
    notesOf(DUEL_TUNE[number] || ".").forEach(({ note, at, beats }) =>
      band.whistle(at * beat, beats * beat, [note - 0.3, note, note, note], 0.07, 0.7),
    );
  },
};

const DINNER_CHORDS = [Gm, D, Gm, D];
const DINNER_TUNE = [
  "67 . 70 . 74 73 74 .",
  "66 . 69 . 72 71 72 .",
  "67 . 70 . 74 . 79 .",
  "78 77 76 75 74 . 62 .",
];

/** Dinner is served: an oom-pah, and a tune that goes eeny, meeny from dish to dish. */
const forfeit: Piece = {
  bars: DINNER_CHORDS.length,
  tempo: (tension) => 126 + 8 * tension,
  play(bar) {
    const { band, beat, number } = bar;
    const chord = DINNER_CHORDS[number];
    [0, 2].forEach((at) => bass(bar, at, chord[at], 0.28));
    [1, 3].forEach((at) =>
      chord.forEach((note) => band.horn(at * beat, beat * 0.4, [note + 12], 0.03)),
    );
    notesOf(DINNER_TUNE[number]).forEach(({ note, at }) => band.chime(at * beat, note, 0.18, beat));
  },
};

/** `bars` is the length of each one's loop. */
export const PIECES = { lobby, bed, final, lastPlay, showdown, forfeit };
