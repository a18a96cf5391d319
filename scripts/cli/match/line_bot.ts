import { spawn } from "node:child_process";
import { Readable } from "node:stream";
import { quote } from "../../../web/engine/binding/errors.ts";
import { BOOSTING_INPUTS, type InputName } from "../../../web/engine/binding/inputs.ts";
import { atMost } from "../../../web/server/at_most.ts";
import { linesOf } from "../streams.ts";
import { type Contestant, Fault, type Seating } from "./contestant.ts";

/** Added to the time for a program's first answer. */
export const START_UP_MS = 5000;
/** For a program to end by itself, once its input has closed. */
const EXIT_MS = 500;
/** States are not piled up for a program that answers without reading them. */
const MOST_UNREAD_BYTES = 2 ** 20;

/** Ends the shell and all that it started. */
function killGroup(pid: number): void {
  try {
    if (Deno.build.os !== "windows") Deno.kill(-pid, "SIGKILL");
    else new Deno.Command("taskkill", { args: ["/pid", String(pid), "/t", "/f"] }).outputSync();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}

/** A command that is started for one game. It reads a state on each line, and writes an input for each. */
export function lineBot(command: string, { game, seat, timeoutMs }: Seating): Contestant {
  const child = spawn(command, { shell: true, detached: true, stdio: ["pipe", "pipe", "inherit"] });
  const exited = new Promise<number | string | null>((resolve) =>
    child.on("exit", (code, signal) => resolve(code ?? signal)).on(
      "error",
      ({ message }) => resolve(message),
    )
  );
  const kill = (): void => void (child.pid && killGroup(child.pid));
  addEventListener("unload", kill);
  // That it has gone is learnt from its output.
  child.stdin.on("error", () => {});
  const lines = linesOf(Readable.toWeb(child.stdout) as ReadableStream<BufferSource>);
  /** The answer to the last state sent, while that has not come. No other is sent meanwhile. */
  let owed: Promise<IteratorResult<string>> | undefined;
  let extraMs = START_UP_MS;

  function sendState(): void {
    if (child.stdin.writableLength > MOST_UNREAD_BYTES) return;
    child.stdin.write(`${JSON.stringify(game.state(undefined, seat))}\n`);
  }

  async function answerWithin(ms: number): Promise<IteratorResult<string> | undefined> {
    const answer = await atMost(ms, owed!);
    if (answer) owed = undefined;
    return answer;
  }

  return {
    async move(): Promise<InputName | Fault> {
      const allowedMs = timeoutMs + extraMs;
      extraMs = 0;
      // An answer to an earlier step is of no use now.
      if (owed && !await answerWithin(allowedMs)) return new Fault("late");
      sendState();
      owed = lines.next();
      const answer = await answerWithin(allowedMs);
      if (!answer) return new Fault("late");
      if (answer.done) {
        return new Fault(
          "dead",
          `it ended with ${await atMost(EXIT_MS, exited) ?? "its output closed"}`,
        );
      }
      const input = BOOSTING_INPUTS.find((name) => name === answer.value.trim());
      return input ?? new Fault("wrong", `it answered ${quote(answer.value)}`);
    },

    async finish(): Promise<void> {
      if (game.status !== "running" && !owed) sendState();
      child.stdin.end();
      await atMost(EXIT_MS, exited);
      kill();
      removeEventListener("unload", kill);
      await exited;
      child.stdout.destroy();
    },
  };
}
