import { connectSource, type Note, type Source } from "./synth.ts";

/** The middle band of the rumble is for small speakers, which have no bass. */
const HUMS = {
  rumble: [{ wave: "noise", hz: 95, gain: 1.2 }, { wave: "noise", hz: 380, gain: 0.35 }],
  hiss: [{ wave: "noise", hz: 2200, gain: 0.11 }],
} satisfies Record<string, Omit<Note, "lengthMs">[]>;

export type HumName = keyof typeof HUMS;

/** The time constant of its swelling and fading, which smooths the briefest taps. */
const EASE_SECONDS = 0.025;

/** A sound that lasts as long as something does, such as an engine's. */
export class Hum {
  readonly #context: BaseAudioContext;
  readonly #bands: (Source & { gain: number })[];
  #on = false;

  /** Silent at first. */
  constructor(output: AudioNode, name: HumName) {
    this.#context = output.context;
    this.#bands = HUMS[name].map(({ wave, hz, gain }) => {
      const source = connectSource(output, wave);
      source.pitch.value = hz;
      source.node.start();
      return { ...source, gain };
    });
  }

  set(on: boolean): void {
    if (on === this.#on) return;
    this.#on = on;
    for (const { level, gain } of this.#bands) {
      level.setTargetAtTime(on ? gain : 0, this.#context.currentTime, EASE_SECONDS);
    }
  }

  /** Fades out for good. */
  end(): void {
    this.set(false);
    for (const { node } of this.#bands) node.stop(this.#context.currentTime + 6 * EASE_SECONDS);
  }
}
