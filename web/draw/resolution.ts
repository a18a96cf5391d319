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
/** One step down could not bring this rate up, and each change costs a slow device several frames. So it takes two. */
const CRAWLING_RATE = 42;
/** Televisions and projectors run at 48 or 50 Hz. Late frames are never as even as theirs. */
const [LEAST_SCREEN_RATE, EVEN_WITHIN_MS] = [47, 4];
/** One slow spell may be the start of sound or a collection. */
const SLOW_SPELLS = 2;
/** How long play must be smooth before a sharper picture is tried. It doubles each time that one fails. */
const FIRST_PATIENCE_MS = 8000;

/** The shares that a screen with this pixel ratio may be drawn at, sharpest first. */
export function resolutionSteps(pixelRatio: number): number[] {
  return STEPS.filter((share) => share === 1 || share * pixelRatio >= LEAST_RATIO);
}

/** The frames of a stretch of play, by the gaps between them. */
class Spell {
  ms = 0;
  isHalfRate = true;
  #frames = 0;
  #shortestMs = Infinity;
  #longestMs = 0;

  add(gapMs: number): void {
    this.ms += gapMs;
    this.#frames++;
    this.isHalfRate &&= isHalfRateGap(gapMs);
    this.#shortestMs = Math.min(this.#shortestMs, gapMs);
    this.#longestMs = Math.max(this.#longestMs, gapMs);
  }

  /** In frames a second. Keeping up with a slow screen counts as smooth. */
  get rate(): number {
    const rate = 1000 * this.#frames / this.ms;
    const isEven = this.#longestMs - this.#shortestMs < EVEN_WITHIN_MS;
    return isEven && rate >= LEAST_SCREEN_RATE ? Math.max(rate, SMOOTH_RATE) : rate;
  }
}

/** Lowers the resolution step by step while frames are late, and raises it again when they are not. */
export class AdaptiveResolution {
  readonly #steps: readonly number[];
  #level = 0;
  #lastMs = -Infinity;
  #spell = new Spell();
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
    spell.add(gapMs);
    if (spell.ms < SPELL_MS) return false;
    this.#spell = new Spell();
    const level = this.#level;
    this.#judge(spell);
    if (this.#level === level) return false;
    // The next frame is late from the change itself.
    this.#lastMs = -Infinity;
    this.#slowSpells = this.#smoothMs = 0;
    return true;
  }

  #judge({ rate, ms, isHalfRate }: Spell): void {
    if (rate >= SMOOTH_RATE) this.#expectation = 1;
    this.#slowSpells = rate < SLOW_RATE * this.#expectation ? this.#slowSpells + 1 : 0;
    if (rate >= SMOOTH_RATE * this.#expectation) this.#smoothMs += ms;
    // A sharper picture that has lasted is no failed try, whatever slows it later.
    if (this.#smoothMs >= FIRST_PATIENCE_MS) this.#wasRaised = false;
    if (this.#slowSpells >= SLOW_SPELLS) this.#lower(rate, isHalfRate);
    else if (this.#level > 0 && this.#smoothMs >= this.#patienceMs) {
      this.#level--;
      this.#wasRaised = true;
    }
  }

  #lower(rate: number, isHalfRate: boolean): void {
    // After a failed try, the step below is known to do.
    const steps = rate < CRAWLING_RATE && !isHalfRate && !this.#wasRaised ? 2 : 1;
    this.#smoothMs = 0;
    if (this.#wasRaised) this.#patienceMs *= 2;
    this.#wasRaised = false;
    this.#onlyHalfRate = isHalfRate && (this.#level === 0 || this.#onlyHalfRate);
    const last = this.#steps.length - 1;
    if (this.#level < last) this.#level = Math.min(last, this.#level + steps);
    else if (this.#onlyHalfRate) {
      this.#level = 0;
      this.#expectation = 0.5;
    }
  }
}
