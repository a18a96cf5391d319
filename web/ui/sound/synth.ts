// Makes sound from notes. It takes any node to play into, so that sounds can also be rendered offline.

/** A tone, or a band of noise around its pitch, that starts at once and dies away. */
export interface Note {
  /** No square or sawtooth: they turn harsh when they pile up. */
  readonly wave: "sine" | "triangle" | "noise";
  readonly hz: number;
  /** The pitch that it slides to. */
  readonly toHz?: number;
  readonly atMs?: number;
  readonly lengthMs: number;
  readonly gain: number;
}

/** Long enough not to click. */
const ATTACK_SECONDS = 0.006;
/** What is left of a note's gain when it is cut off. */
const TAIL_SHARE = 0.01;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** A second of it, made once. */
function noiseOf(context: BaseAudioContext): AudioBuffer {
  if (!noises.has(context)) {
    const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = 2 * Math.random() - 1;
    noises.set(context, buffer);
  }
  return noises.get(context)!;
}

/** A context works out each wave when it is first asked for, which would make the first sound late. */
export function prepareWaves(context: BaseAudioContext): void {
  noiseOf(context);
  for (const type of ["sine", "triangle"] as const) new OscillatorNode(context, { type });
}

export interface Source {
  readonly node: AudioScheduledSourceNode;
  readonly pitch: AudioParam;
  /** Silent at first. */
  readonly level: AudioParam;
}

/** Wires a wave to `output`, unstarted. It takes itself out again once it has stopped. */
export function connectSource(output: AudioNode, wave: Note["wave"]): Source {
  const { context } = output;
  const amplifier = new GainNode(context, { gain: 0 });
  amplifier.connect(output);
  let node: AudioScheduledSourceNode;
  let tuner: OscillatorNode | BiquadFilterNode;
  if (wave === "noise") {
    node = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
    tuner = new BiquadFilterNode(context, { type: "bandpass", Q: 1.2 });
    node.connect(tuner);
  } else node = tuner = new OscillatorNode(context, { type: wave });
  tuner.connect(amplifier);
  node.onended = () => amplifier.disconnect();
  return { node, pitch: tuner.frequency, level: amplifier.gain };
}

/** How one playing of some notes differs from how they are written. */
export interface Delivery {
  readonly delayMs?: number;
  readonly semitones?: number;
  readonly gain?: number;
}

export function playNotes(
  output: AudioNode,
  notes: readonly Note[],
  delivery: Delivery = {},
): void {
  const { delayMs = 0, semitones = 0, gain = 1 } = delivery;
  const ratio = 2 ** (semitones / 12);
  for (const note of notes) {
    const start = output.context.currentTime + (delayMs + (note.atMs ?? 0)) / 1000;
    const end = start + note.lengthMs / 1000;
    const { node, pitch, level } = connectSource(output, note.wave);
    pitch.setValueAtTime(ratio * note.hz, start);
    if (note.toHz) pitch.exponentialRampToValueAtTime(ratio * note.toHz, end);
    level.setValueAtTime(0, start);
    level.linearRampToValueAtTime(gain * note.gain, start + ATTACK_SECONDS);
    level.exponentialRampToValueAtTime(gain * note.gain * TAIL_SHARE, end);
    node.start(start);
    node.stop(end);
  }
}
