import { BOOSTING_INPUTS } from "../engine/binding/inputs.ts";
import type { Replay } from "../engine/replay/format.ts";
import { RunReader } from "../engine/replay/runs.ts";
import { isSameRound, type RoomClient } from "./client.ts";
import type { Round } from "./protocol.ts";

/** How often a race's inputs should be sent. */
export const RACE_REPORT_MS = 200;

/** Keeps a message within the server's limit, however long the connection was away. */
const MOST_RUNS = 500;

const RACE_INPUTS = [...BOOSTING_INPUTS, "thrust"] as const;

type Played = Pick<Replay, "inputs" | "steps" | "score">;

interface Try extends Played {
  readonly number: number;
}

/** A replay's inputs after step `from`, in pieces. */
function* piecesAfter(text: string, from: number): Generator<{ from: number; inputs: string }> {
  let runs: string[] = [];
  let step = 0;
  for (const reader = new RunReader(text, RACE_INPUTS); reader.next();) {
    const count = Math.min(reader.count, (step += reader.count) - from);
    if (count > 0) runs.push(`${count > 1 ? count : ""}${text[reader.position - 1]}`);
    if (runs.length < MOST_RUNS) continue;
    yield { from, inputs: runs.join("") };
    [from, runs] = [step, []];
  }
  if (runs.length > 0) yield { from, inputs: runs.join("") };
}

/** Sends a player's tries in a race, and after a break in the connection whatever the server missed. */
export class RaceSender {
  #present: Try;
  /** The best of the earlier tries, which may have been played with no connection. */
  #best: Try | undefined;
  /** How far the server has got, as far as is known. Missing from a new connection until it says. */
  #server: { number: number; steps: number } | undefined;
  readonly close: () => void;

  constructor(private readonly client: RoomClient, private readonly round: Round) {
    const { try: number = 1, played = { inputs: "", steps: 0, score: 0 } } = round;
    this.#present = { ...played, number };
    this.#server = { number, steps: played.steps };
    this.close = client.listen((event) => {
      if (event.type === "quality" && client.quality === "lost") this.#server = undefined;
      if (event.type !== "round" || !isSameRound(round, event.round)) return;
      this.#server = { number: event.round.try ?? 1, steps: event.round.played?.steps ?? 0 };
      if (this.#best) this.#send(this.#best);
      this.#send(this.#present);
    });
  }

  /** Sends what is new of the present try. */
  report({ inputs, steps, score }: Played): void {
    this.#present = { inputs, steps, score, number: this.#present.number };
    this.#send(this.#present);
  }

  /** What is reported from now on is another try. */
  startAnew(): void {
    const ended = this.#present;
    if (ended.steps === 0) return;
    if (!this.#best || ended.score > this.#best.score) this.#best = ended;
    this.#present = { inputs: "", steps: 0, score: 0, number: ended.number + 1 };
  }

  #send({ number, inputs, steps }: Try): void {
    const server = this.#server;
    if (!server || number < server.number) return;
    const from = number === server.number ? server.steps : 0;
    if (steps <= from) return;
    for (const piece of piecesAfter(inputs as string, from)) {
      this.client.send({ type: "played", round: this.round.number, try: number, ...piece });
    }
    this.#server = { number, steps };
  }
}
