import { quote } from "../../../web/engine/binding/errors.ts";
import { HEADINGS, type InputName } from "../../../web/engine/binding/inputs.ts";
import { readAnswer, urlBelow, whyUnreachable } from "../http.ts";
import { battlesnakeState } from "./battlesnake_state.ts";
import { type Contestant, Fault, type Seating } from "./contestant.ts";
import { START_UP_MS } from "./line_bot.ts";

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

  async function ask(path: string, allowedMs: number): Promise<string | Fault> {
    const body = path ? JSON.stringify(battlesnakeState(seating, gameId, latencyMs)) : undefined;
    const signal = AbortSignal.timeout(allowedMs);
    const startMs = performance.now();
    try {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(urlBelow(url, path), {
        signal,
        ...body && { method: "POST", headers, body },
      });
      const text = await readAnswer(response);
      return response.ok ? text : new Fault("wrong", `it answered with status ${response.status}`);
    } catch (error) {
      return signal.aborted ? new Fault("late") : new Fault("wrong", whyUnreachable(error));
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
