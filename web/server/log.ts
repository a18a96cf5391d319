import { escapeControls } from "../engine/binding/errors.ts";

/** How much may wait for a reader that has stalled, before lines are dropped. */
const MAX_WAITING_CHARACTERS = 2 ** 20;

/** Timed lines on standard error. A slow reader of them never holds up the server. */
export class Log {
  #waiting = "";
  #dropped = 0;
  #writing: Promise<void> | undefined;

  write(line: string): void {
    if (this.#waiting.length > MAX_WAITING_CHARACTERS) return void this.#dropped++;
    this.#waiting += `${new Date().toISOString()} ${escapeControls(line)}\n`;
    this.#writing ??= this.#drain();
  }

  /** Resolves once every line so far is written. */
  async flush(): Promise<void> {
    await this.#writing;
  }

  async #drain(): Promise<void> {
    while (this.#waiting) {
      let bytes = new TextEncoder().encode(this.#waiting);
      this.#waiting = "";
      if (this.#dropped > 0) this.write(`${this.#dropped} lines were dropped: nobody read them`);
      this.#dropped = 0;
      while (bytes.length > 0) {
        // With standard error closed there is nowhere to complain, and no reason to stop serving.
        bytes = bytes.subarray(await Deno.stderr.write(bytes).catch(() => bytes.length));
      }
    }
    this.#writing = undefined;
  }
}
