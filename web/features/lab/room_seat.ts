import { computed, signal } from "@preact/signals";
import type { Mode } from "../../engine/catalog.ts";
import type { Game } from "../../engine/game.ts";
import { VIEW_RADIUS } from "../../engine/state.ts";
import { openUnstarted } from "../../engine/open.ts";
import type { RoomAddress } from "../../rooms/address.ts";
import { RoomBot } from "../../rooms/bot.ts";
import { RoomClient } from "../../rooms/client.ts";
import { Bot, BotError } from "./bot.ts";
import type { Output } from "./output.ts";
import { RoomView } from "./room_view.ts";

/** A larger world is played but not shown, since it would be copied at each step. */
const MOST_BYTES_SHOWN = 4 * 2 ** 20;

/** A bot among the players of a room. The room does not wait for it. */
export class RoomSeat {
  readonly client: RoomClient;
  /** Changes whenever what the client knows of the room does. */
  readonly changes = signal(0);
  /** The game that the room plays, once that is known. */
  readonly mode = computed(() => (this.changes.value, this.client.room?.game.mode));
  readonly view = signal<RoomView | undefined>(undefined);
  /** Steps of this round that came while the bot was still thinking. */
  readonly missedSteps = signal(0);
  /** The room's game could not be followed. */
  readonly hasFailed = signal(false);
  readonly #roomBot: RoomBot;
  readonly #bot = new Bot((lines) => this.output.add(this.#step, lines));
  #state: "unstarted" | "started" | "failed" = "unstarted";
  #code = "";
  #step = 0;
  #isThinking = false;
  /** The room's game of this round. */
  #followed: Game | undefined;

  constructor(
    address: RoomAddress,
    name: string,
    private readonly latestCode: (mode: Mode) => string,
    private readonly output: Output,
  ) {
    // Or the first steps would be missed. If it fails, the first step tries again and reports.
    this.#bot.load().catch(() => {});
    this.client = new RoomClient(address, { name });
    this.#roomBot = new RoomBot(this.client, {
      onStep: (game, seat) => this.#onStep(game, seat),
      onError: () => this.hasFailed.value = true,
    });
    this.client.listen(({ type }) => type === "step" || type === "pong" || this.changes.value++);
  }

  /** Starts the latest code at the next step, as each round does. */
  restartBot(): void {
    this.#state = "unstarted";
    this.output.clear();
  }

  leave(): void {
    this.#followed = undefined;
    this.#roomBot.close();
    this.client.leave();
    this.#bot.stop();
    this.#show(undefined);
  }

  #onStep(game: Game, seat: number): void {
    if (game !== this.#followed) this.#follow(game, seat);
    // Another try in a race.
    else if (game.steps < this.#step && this.#state === "started") this.#state = "unstarted";
    this.#step = game.steps;
    if (game.status === "running" && this.#state !== "failed") {
      if (this.#isThinking) this.missedSteps.value++;
      else this.#answer(game, game.state(VIEW_RADIUS.default, seat));
    }
    this.view.peek()?.show(game);
  }

  #follow(source: Game, seat: number): void {
    this.#followed = source;
    this.restartBot();
    this.missedSteps.value = 0;
    this.#show(undefined);
    if (source.snapshotBytes > MOST_BYTES_SHOWN) return;
    const first = source.save();
    openUnstarted(source, { revision: source.revision }).then((copy) => {
      if (source !== this.#followed) return copy.close();
      copy.restore(first);
      this.#show(new RoomView(copy, { seats: [seat], nameOf: (each) => this.#nameOf(each) }));
    }, () => this.hasFailed.value = true);
  }

  #nameOf(seat: number): string | undefined {
    for (const player of this.client.players.values()) if (player.seat === seat) return player.name;
  }

  #show(view: RoomView | undefined): void {
    const last = this.view.peek();
    this.view.value = view;
    // Once the screen has let go of it.
    if (last && last !== view) setTimeout(() => last.game.close());
  }

  async #answer({ mode, seed }: Game, state: object): Promise<void> {
    const followed = this.#followed;
    this.#isThinking = true;
    try {
      if (this.#state === "unstarted") {
        this.#state = "started";
        await this.#bot.start(this.#code = this.latestCode(mode), seed);
      }
      const input = await this.#bot.move(mode, state);
      if (followed === this.#followed) this.#roomBot.steer(input);
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      if (followed !== this.#followed || this.#state === "unstarted") return;
      this.#state = "failed";
      this.output.fail(error.fault, this.#code);
    } finally {
      this.#isThinking = false;
    }
  }
}
