import { setTimeout as delay } from "node:timers/promises";
import { CoilError } from "../../web/engine/binding/errors.ts";
import type { InputName } from "../../web/engine/binding/inputs.ts";
import type { RoomAddress } from "../../web/rooms/address.ts";
import { RoomBot } from "../../web/rooms/bot.ts";
import { RoomClient } from "../../web/rooms/client.ts";
import { atMost } from "../../web/server/at_most.ts";
import { onStopSignal } from "./signals.ts";
import { linesOf, printTo } from "./streams.ts";

const WELCOME_MS = 10_000;
/** For the server to hear that the seat is given up. */
const GOODBYE_MS = 200;

/** Prints lines in order. While the reader is behind, only the newest state waits for it. */
class Output {
  #waiting: string[] = [];
  #lastIsState = false;
  #isWriting = false;

  constructor(private readonly onError: (error: unknown) => void) {}

  add(value: object, isState: boolean): void {
    if (this.#lastIsState && isState) this.#waiting.pop();
    this.#lastIsState = isState;
    this.#waiting.push(JSON.stringify(value));
    if (!this.#isWriting) this.#write().catch(this.onError);
  }

  async #write(): Promise<void> {
    this.#isWriting = true;
    for (let line; (line = this.#waiting.shift());) await printTo(Deno.stdout, line);
    this.#isWriting = false;
  }
}

/** Takes a seat, and plays round after round until its input closes or the room ends. */
export async function playInRoom(
  address: RoomAddress,
  name: string,
  viewRadius?: number,
): Promise<void> {
  const done = Promise.withResolvers<void>();
  const output = new Output(done.reject);
  const client = new RoomClient(address, { name });
  const bot = new RoomBot(client, {
    onStep: (game, seat) => output.add(game.state(viewRadius, seat), true),
    onError: done.reject,
  });

  async function obeyLines(): Promise<void> {
    if (!await atMost(WELCOME_MS, client.until(() => client.you).then(() => true))) {
      throw new Error(`bot: no room answers at ${new URL(address.page).host}`);
    }
    client.until(() => false).catch(done.reject);
    client.listen(({ type }) => {
      if (type !== "quality" || client.quality !== "lost") return;
      console.error("coil: the connection to the room is lost; trying again");
    });
    for await (const line of linesOf(Deno.stdin.readable)) {
      try {
        bot.steer(line.trim() as InputName);
      } catch (error) {
        if (!(error instanceof CoilError)) throw error;
        output.add({ error: error.message }, false);
      }
    }
  }

  onStopSignal(done.resolve);
  obeyLines().then(done.resolve, done.reject);
  await done.promise.finally(() => {
    client.leave();
    return delay(GOODBYE_MS);
  });
  // Standard input may still be open, which would keep the process alive.
  Deno.exit(0);
}
