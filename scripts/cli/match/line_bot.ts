import { spawn } from "node:child_process";
import { Readable } from "node:stream";
import { quote } from "../../../web/engine/binding/errors.ts";
import { BOOSTING_INPUTS, type InputName } from "../../../web/engine/binding/inputs.ts";
import { atMost } from "../../../web/server/at_most.ts";
import { linesOf } from "../streams.ts";
import { type Contestant, Fault, type Seating, START_UP_MS } from "./contestant.ts";
import { tether } from "./process_group.ts";

/** For a program to end by itself, once its input has closed. */
const EXIT_MS = 500;
/** For an input to follow a line that is none. */
const AFTER_STRAY_LINE_MS = 1000;
/** States are not piled up for a program that answers without reading them. */
const MOST_UNREAD_BYTES = 2 ** 20;

type Line = IteratorResult<string>;

function inputIn(line: string): InputName | undefined {
  return BOOSTING_INPUTS.find((name) => name === line.trim());
}

/** A program's output, as one answer for each state. */
class Answers {
  hasAny = false;
  #nextLine: Promise<Line> | undefined;
  /** False once a wrong line has proved to be all of an answer, so that a wrong bot is not slow too. */
  #awaitsInputs = true;

  constructor(private readonly lines: AsyncIterator<string>) {}

  /** The first line of the next answer, if it comes in time. */
  async next(withinMs: number): Promise<Line | undefined> {
    const line = await this.#lineWithin(withinMs);
    this.hasAny ||= line !== undefined;
    if (line && !line.done && !inputIn(line.value)) {
      await this.#skipPastInput(Math.min(withinMs, AFTER_STRAY_LINE_MS));
    }
    return line;
  }

  /** After a greeting or a debugging line, each input would otherwise steer a later step than its own. */
  async #skipPastInput(withinMs: number): Promise<void> {
    const endMs = performance.now() + withinMs;
    while (this.#awaitsInputs) {
      const leftMs = endMs - performance.now();
      const line = leftMs > 0 ? await this.#lineWithin(leftMs) : undefined;
      if (!line) this.#awaitsInputs = false;
      else if (line.done || inputIn(line.value)) return;
    }
  }

  async #lineWithin(ms: number): Promise<Line | undefined> {
    const line = await atMost(ms, this.#nextLine ??= this.lines.next());
    if (line) this.#nextLine = undefined;
    return line;
  }
}

/** A command that is started for one game. It reads a state on each line, and writes an input for each. */
export function lineBot(command: string, { game, seat, timeoutMs }: Seating): Contestant {
  const child = spawn(command, { shell: true, detached: true, stdio: ["pipe", "pipe", "inherit"] });
  const kill = tether(child);
  /** How it ended, in words. */
  const ended = new Promise<string>((resolve) => {
    child.on("exit", (code, signal) => resolve(`it ended with ${signal ?? `exit code ${code}`}`));
    child.on("error", ({ message }) => resolve(`it could not be started: ${message}`));
  });
  // That it has gone is learnt from its output.
  child.stdin.on("error", () => {});
  const output = Readable.toWeb(child.stdout) as ReadableStream<BufferSource>;
  const answers = new Answers(linesOf(output));
  /** Until the last state has been answered, no other is sent. */
  let owesAnswer = false;
  let extraMs = START_UP_MS;

  function sendState(): void {
    if (child.stdin.writableLength > MOST_UNREAD_BYTES) return;
    child.stdin.write(`${JSON.stringify(game.state(undefined, seat))}\n`);
  }

  function late(): Fault {
    return new Fault("late", answers.hasAny ? "" : "no line came; it must flush each line");
  }

  return {
    async move(): Promise<InputName | Fault> {
      const allowedMs = timeoutMs + extraMs;
      extraMs = 0;
      // An answer to an earlier step is of no use now.
      if (owesAnswer && !await answers.next(allowedMs)) return late();
      sendState();
      const answer = await answers.next(allowedMs);
      owesAnswer = !answer;
      if (!answer) return late();
      if (answer.done) {
        return new Fault("dead", await atMost(EXIT_MS, ended) ?? "it closed its output");
      }
      const advice = "only inputs may go to standard output";
      return inputIn(answer.value) ??
        new Fault("wrong", `it answered ${quote(answer.value)}; ${advice}`);
    },

    async finish(): Promise<void> {
      if (game.status !== "running" && !owesAnswer) sendState();
      child.stdin.end();
      await atMost(EXIT_MS, ended);
      kill();
      await ended;
      child.stdout.destroy();
    },
  };
}
