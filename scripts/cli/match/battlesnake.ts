import { quote } from "../../../web/engine/binding/errors.ts";
import { HEADINGS, type InputName } from "../../../web/engine/binding/inputs.ts";
import { describeStatus, readAnswer, urlBelow, whyUnreachable } from "../http.ts";
import { battlesnakeState } from "./battlesnake_state.ts";
import { type Contestant, Fault, type Seating, START_UP_MS } from "./contestant.ts";

function moveIn(text: string): InputName | undefined {
  try {
    const { move } = JSON.parse(text);
    return HEADINGS.find((heading) => heading === move);
  } catch {
    return undefined;
  }
}

/** A server that speaks Battlesnake's API. */
export function battlesnake(url: URL, seating: Seating): Contestant {
  const { timeoutMs } = seating;
  const gameId = crypto.randomUUID();
  let latencyMs = 0;
  let wasReached = false;

  async function ask(path: string, allowedMs: number): Promise<string | Fault> {
    const body = path ? JSON.stringify(battlesnakeState(seating, gameId, latencyMs)) : undefined;
    const signal = AbortSignal.timeout(allowedMs);
    const startMs = performance.now();
    try {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(urlBelow(url, path), {
        signal,
        redirect: "manual",
        ...body && { method: "POST", headers, body },
      });
      wasReached = true;
      const text = await readAnswer(response);
      return response.ok ? text : new Fault("wrong", describeStatus(response));
    } catch (error) {
      if (signal.aborted) return new Fault("late");
      return new Fault(wasReached ? "wrong" : "dead", whyUnreachable(error));
    } finally {
      latencyMs = performance.now() - startMs;
    }
  }

  // A free host may be asleep. Whatever these two answer, the game is played.
  const started = ask("", START_UP_MS).then(() => ask("start", timeoutMs));
  return {
    async move(): Promise<InputName | Fault> {
      await started;
      const answer = await ask("move", timeoutMs);
      return answer instanceof Fault
        ? answer
        : moveIn(answer) ?? new Fault("wrong", `it answered ${quote(answer)}`);
    },
    finish: async () => void await started.then(() => ask("end", timeoutMs)),
  };
}
