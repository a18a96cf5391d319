import { checkValue } from "../engine/binding/checks.ts";
import type { InputName } from "../engine/binding/inputs.ts";
import { catalog } from "../engine/catalog.ts";
import type { Game } from "../engine/game.ts";
import { openGame } from "../engine/open.ts";
import { Playback } from "../engine/replay/playback.ts";
import { isSameRound, type RoomClient } from "./client.ts";
import { ConfirmedParty } from "./confirmed_party.ts";
import type { Round } from "./protocol.ts";
import { RACE_REPORT_MS, RaceSender } from "./race_sender.ts";

/** The server queues a few inputs for the steps to come, but ends a connection that floods it. */
const MOST_INPUTS_A_STEP = 3;

export interface BotListener {
  /** At a round's start and after each step. Read `game.state(radius, seat)`, and do not move the game. */
  onStep(game: Game, seat: number): void;
  /** The round cannot be followed. */
  onError(error: unknown): void;
}

/** One round, as a bot takes part in it. */
interface Part {
  readonly round: Round;
  steer(input: InputName): void;
  close(): void;
}

/**
 * Plays whatever a room plays, round after round. The room does not wait for it: a step that has no
 * input by its time goes straight on. Make it before the client has connected.
 *
 * @example
 * const bot = new RoomBot(new RoomClient(parseRoomLink(link), { name: "Bot" }), {
 *   onStep: (game, seat) => bot.steer(choose(game.state(15, seat))),
 *   onError: console.error,
 * });
 */
export class RoomBot {
  #part: Part | undefined;
  readonly #stopListening: () => void;

  constructor(readonly client: RoomClient, listener: BotListener) {
    this.#stopListening = client.listen((event) => {
      if (event.type === "round" && !isSameRound(event.round, this.#part?.round)) {
        this.#part?.close();
        this.#part = (event.round.game.race ? racePart : partyPart)(client, event.round, listener);
      }
    });
  }

  /** Gives the input of the next step. Of several before one step, a race takes the last, and Party queues the first few. */
  steer(input: InputName): void {
    const { round } = this.client;
    if (!round) return;
    const inputs = catalog[round.game.mode].inputs.filter((name) => !/^(leave|join)$/.test(name));
    this.#part?.steer(checkValue(round.game.mode, "input", input, inputs));
  }

  /** The client stays open. */
  close(): void {
    this.#stopListening();
    this.#part?.close();
  }
}

/** The bot sees the server's own steps, with no guesses. */
function partyPart(client: RoomClient, round: Round, listener: BotListener): Part {
  const party = new ConfirmedParty(client, round);
  let mayBeBoosting = true;
  let inputsSent = 0;
  function show(): void {
    inputsSent = 0;
    const seat = client.you?.seat;
    if (seat !== undefined) listener.onStep(party.game!, seat);
  }
  party.listeners.add({ onJump: show, onStep: show, onError: (error) => listener.onError(error) });
  return {
    round,
    steer(input): void {
      if (!party.isFollowing || party.game!.status !== "running") return;
      if (input === "none" && !mayBeBoosting) return;
      if (++inputsSent > MOST_INPUTS_A_STEP) return;
      mayBeBoosting = input.endsWith("+boost");
      client.send({ type: "input", round: round.number, step: party.game!.steps + 1, input });
    },
    close: () => party.close(),
  };
}

/** The bot plays its own game at the game's pace, and tries again for as long as the room allows. */
function racePart(client: RoomClient, round: Round, listener: BotListener): Part {
  const { game: { mode, options, race }, seed, played } = round;
  const sender = new RaceSender(client, round);
  let next: InputName = "none";
  let isClosed = false;
  const isOn = (): boolean => !isClosed && !client.refusal && client.room?.phase === "playing";

  async function play(game: Game): Promise<void> {
    if (played) new Playback(game, played).advance();
    await client.until(() => client.clock.isSet);
    let dueMs = Math.max(performance.now(), round.startAtMs - client.clock.offsetMs);
    let reportedMs = 0;
    while (!isClosed) {
      listener.onStep(game, 0);
      if (game.status !== "running") {
        if (race!.tries === "one") return;
        sender.startAnew();
        game.restart(seed);
        continue;
      }
      dueMs += game.intervalMs;
      await new Promise((resolve) => setTimeout(resolve, Math.max(0, dueMs - performance.now())));
      if (!isOn()) return;
      const hasEnded = game.step(next) !== "running";
      next = "none";
      if (!hasEnded && dueMs - reportedMs < RACE_REPORT_MS) continue;
      reportedMs = dueMs;
      sender.report(game.replay());
    }
  }

  openGame(mode, options, { seed })
    .then((game) => play(game).finally(() => game.close()))
    .catch((error) => isClosed || listener.onError(error));
  return {
    round,
    steer: (input) => void (next = input),
    close(): void {
      isClosed = true;
      sender.close();
    },
  };
}
