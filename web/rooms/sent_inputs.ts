import { Input } from "../../core-as/abi/input.ts";

interface Sent {
  readonly code: number;
  /** The step that the player saw it on. */
  readonly stamp: number;
  /** The step that it is now expected to take. */
  step: number;
}

/** One seat's inputs that are on their way to the server, or whose answer is. */
export class SentInputs {
  /** How many have landed on the step that the player saw, and how many after it. */
  readonly landed = { onTime: 0, late: 0 };
  #waiting: Sent[] = [];

  /** An input that has not landed so many steps after its own never will. */
  constructor(private readonly patienceSteps: number) {}

  add(stamp: number, code: number): void {
    const step = Math.max(stamp, (this.#waiting.at(-1)?.step ?? 0) + 1);
    this.#waiting.push({ code, stamp, step });
  }

  codeAt(step: number): number | undefined {
    for (const sent of this.#waiting) if (sent.step === step) return sent.code;
  }

  /** What the server will play after all of these, given what it would play without them. */
  codeAfter(confirmedGuess: number): number {
    return (this.#waiting.at(-1)?.code ?? confirmedGuess) & Input.Boost;
  }

  /** Takes in the seat's input of a confirmed step. Says how the input that was due fared, if one was. */
  confirm(step: number, code: number): "on-time" | "late" | "overdue" | undefined {
    const [first] = this.#waiting;
    if (!first || first.step > step) return;
    if (first.code === code) {
      this.#waiting.shift();
      this.landed[first.stamp === step ? "onTime" : "late"]++;
      return first.stamp === step ? "on-time" : "late";
    }
    if (step - first.stamp >= this.patienceSteps) this.#waiting.shift();
    this.#waiting.forEach((sent, place) => sent.step = Math.max(sent.step, step + 1 + place));
    return "overdue";
  }

  forget(): void {
    this.#waiting = [];
  }
}
