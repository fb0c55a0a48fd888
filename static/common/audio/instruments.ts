// What the TV's sounds are played on. Times are in seconds from the start of a sound.

/** A note this short would click; these ease it in and out. */
const ATTACK_S = 0.008;
const SILENT = 0.0001;

export type Band = ReturnType<typeof band>;

/** @param note A MIDI number: 60 is middle C. */
const hertz = (note: number) => 440 * 2 ** ((note - 69) / 12);

/**
 * Instruments that play into `output`.
 * @param start On the clock of its context. Without it, now.
 */
export function band(output: AudioNode, start = output.context.currentTime) {
  const { context } = output;

  /**
   * `held` is the share
   * of its length before it fades.
   */
  function sound(
    source: AudioScheduledSourceNode,
    filter: BiquadFilterNode,
    { at, length, level, held = 0 }: { at: number; length: number; level: number; held?: number },
  ) {
    const envelope = context.createGain();
    const { gain } = envelope;
    gain.value = 0;
    gain.setValueAtTime(0, start + at);
    gain.linearRampToValueAtTime(level, start + at + ATTACK_S);
    gain.setValueAtTime(level, start + at + ATTACK_S + length * held);
    gain.exponentialRampToValueAtTime(SILENT, start + at + length);
    source.connect(filter).connect(envelope).connect(output);
    source.start(start + at);
    source.stop(start + at + length);
  }

  function glide(param: AudioParam, at: number, length: number, [first, ...rest]: number[]) {
    param.setValueAtTime(first, start + at);
    rest.forEach((value, index) =>
      param.exponentialRampToValueAtTime(value, start + at + (length * (index + 1)) / rest.length),
    );
  }

  function filter(
    type: BiquadFilterType,
    at: number,
    length: number,
    pitches: number[],
  ): BiquadFilterNode {
    const node = context.createBiquadFilter();
    node.type = type;
    glide(node.frequency, at, length, pitches);
    return node;
  }

  function oscillator(
    type: OscillatorType,
    at: number,
    length: number,
    notes: number[],
  ): OscillatorNode {
    const node = context.createOscillator();
    node.type = type;
    glide(node.frequency, at, length, notes.map(hertz));
    return node;
  }

  function whistle(at: number, length: number, notes: number[], level: number, held = 0) {
    const soften = filter("lowpass", at, length, [4000]);
    sound(oscillator("triangle", at, length, notes), soften, { at, length, level, held });
  }

  return {
    /** A soft tone that slides through its notes. */
    whistle,

    chime(at: number, note: number, level = 0.25, length = 0.6) {
      whistle(at, length, [note], level);
      whistle(at, length / 3, [note + 24], level / 5);
    },

    horn(at: number, length: number, notes: number[], level = 0.12) {
      const mute = filter("lowpass", at, length, [600, 2400, 1500, 500]);
      mute.Q.value = 4;
      sound(oscillator("sawtooth", at, length, notes), mute, { at, length, level, held: 0.65 });
    },

    /** Pitched high enough for a TV's speakers. */
    drum: (at: number, level = 0.4) => whistle(at, 0.3, [55, 38, 33], level),

    /** Noise that slides through `pitches`, in hertz: card on felt, or a cymbal. */
    swish(at: number, length: number, pitches: number[], level: number, held = 0) {
      const source = context.createBufferSource();
      const { sampleRate } = context;
      const noise = context.createBuffer(1, Math.ceil(length * sampleRate), sampleRate);
      noise.getChannelData(0).forEach((_, index, samples) => {
        samples[index] = Math.random() * 2 - 1;
      });
      source.buffer = noise;
      sound(source, filter("bandpass", at, length, pitches), { at, length, level, held });
    },
  };
}
