import { isHalfRateGap } from "./half_rate.ts";

/** Shares of the screen's pixels, along each side. */
const STEPS = [1, 0.75, 0.5, 0.35];
/** Canvas pixels to a CSS pixel. Below this, food and text turn to mush. */
const LEAST_RATIO = 0.7;

const SPELL_MS = 400;
/** A longer gap is a pause or a hidden tab, and says nothing of the cost of drawing. */
const ABSENCE_MS = 250;
/** Frames a second. Between the two, nothing changes. */
const [SLOW_RATE, SMOOTH_RATE] = [53, 57];
/** One slow spell may be the start of sound or a collection. */
const SLOW_SPELLS = 2;
/** How long play must be smooth before a sharper picture is tried. It doubles each time that one fails. */
const FIRST_PATIENCE_MS = 8000;

/** The shares that a screen with this pixel ratio may be drawn at, sharpest first. */
export function resolutionSteps(pixelRatio: number): number[] {
  return STEPS.filter((share) => share === 1 || share * pixelRatio >= LEAST_RATIO);
}

/** Lowers the resolution a step at a time while frames are late, and raises it again when they are not. */
export class AdaptiveResolution {
  readonly #steps: readonly number[];
  #level = 0;
  #lastMs = -Infinity;
  #spell = { frames: 0, ms: 0, isHalfRate: true };
  #slowSpells = 0;
  #smoothMs = 0;
  #patienceMs = FIRST_PATIENCE_MS;
  #wasRaised = false;
  /** Whether every step down from the sharpest picture was taken at a battery saver's pace. */
  #onlyHalfRate = false;
  /** The share of the full rate that the device offers. */
  #expectation = 1;

  constructor(pixelRatio: number) {
    this.#steps = resolutionSteps(pixelRatio);
  }

  get share(): number {
    return this.#steps[this.#level];
  }

  /** Called for each frame of play. Returns true if `share` has changed. */
  noteFrame(timeMs: number): boolean {
    const gapMs = timeMs - this.#lastMs;
    this.#lastMs = timeMs;
    if (gapMs > ABSENCE_MS) return false;
    const spell = this.#spell;
    spell.frames++;
    spell.isHalfRate &&= isHalfRateGap(gapMs);
    if ((spell.ms += gapMs) < SPELL_MS) return false;
    this.#spell = { frames: 0, ms: 0, isHalfRate: true };
    const level = this.#level;
    this.#judge(1000 * spell.frames / spell.ms, spell.ms, spell.isHalfRate);
    if (this.#level === level) return false;
    // The next frame is late from the change itself.
    this.#lastMs = -Infinity;
    this.#slowSpells = this.#smoothMs = 0;
    return true;
  }

  #judge(rate: number, ms: number, isHalfRate: boolean): void {
    if (rate >= SMOOTH_RATE) this.#expectation = 1;
    this.#slowSpells = rate < SLOW_RATE * this.#expectation ? this.#slowSpells + 1 : 0;
    if (rate >= SMOOTH_RATE * this.#expectation) this.#smoothMs += ms;
    if (this.#slowSpells >= SLOW_SPELLS) this.#lower(isHalfRate);
    else if (this.#level > 0 && this.#smoothMs >= this.#patienceMs) {
      this.#level--;
      this.#wasRaised = true;
    }
  }

  #lower(isHalfRate: boolean): void {
    this.#smoothMs = 0;
    if (this.#wasRaised) this.#patienceMs *= 2;
    this.#wasRaised = false;
    this.#onlyHalfRate = isHalfRate && (this.#level === 0 || this.#onlyHalfRate);
    if (this.#level < this.#steps.length - 1) this.#level++;
    else if (this.#onlyHalfRate) {
      this.#level = 0;
      this.#expectation = 0.5;
    }
  }
}
