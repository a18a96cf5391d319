import type { RoomState } from "../../rooms/protocol.ts";
import type { Budget } from "./budget.ts";
import type { ChosenGame } from "./chosen_game.ts";
import { type Connection, sendToAll } from "./connection.ts";
import { Hosts } from "./hosts.ts";
import { MAX_MESSAGE_BYTES, type RoomLimits } from "./limits.ts";
import type { Message, MessageOf } from "./messages.ts";
import { asRoomError, RoomError } from "./room_error.ts";
import { describePlayer, type Player, Roster } from "./roster.ts";
import { Rounds } from "./rounds.ts";
import type { Scheduler } from "./scheduler.ts";

/** Changes to the players are gathered for this long. */
const GATHER_MS = 100;
/** A host's own screens get in even when there are too many watchers. */
const HOSTS_SCREENS = 8;

export interface RoomParts {
  readonly limits: RoomLimits;
  readonly scheduler: Scheduler;
  readonly budget: Budget;
}

/** Who is in a room, and what each may do there. */
export class Room {
  readonly roster: Roster;
  readonly hosts: Hosts;
  readonly rounds: Rounds;
  readonly #parts: RoomParts;
  /** A watcher has no player. */
  readonly #present = new Map<Connection, Player | undefined>();
  /** Those who have been sent the round again since the last check, and those who wait for it. */
  readonly #caughtUp = new Set<Connection>();
  readonly #behind = new Set<Connection>();
  #locked = false;
  #isGathering = false;
  #occupiedAtMs = performance.now();
  #activeAtMs = performance.now();

  constructor(parts: RoomParts, readonly client: string, hostKey: string, game: ChosenGame) {
    this.#parts = parts;
    this.hosts = new Hosts(hostKey);
    this.roster = new Roster(parts.limits, () => this.#gatherPlayers());
    this.rounds = new Rounds({
      ...parts,
      client,
      roster: this.roster,
      present: this.#present,
      catchUp: (connection) => this.#catchUp(connection),
      onChange: () => this.#sendState(),
    }, game);
  }

  get state(): RoomState {
    const { phase, game, started } = this.rounds;
    return { phase, locked: this.#locked, game: game.shown, rounds: started };
  }

  get isIdle(): boolean {
    const { emptyRoomMs, idleRoomMs } = this.#parts.limits;
    const nowMs = performance.now();
    return nowMs - this.#occupiedAtMs > emptyRoomMs || nowMs - this.#activeAtMs > idleRoomMs;
  }

  /** Lets a connection in, or throws. `addresses` are told only to a host. */
  welcome(connection: Connection, hello: MessageOf<"hello">, addresses?: () => string[]): void {
    const hostKeyDigest = this.hosts.check(hello.hostKey);
    const isHost = !!hostKeyDigest;
    const player = hello.name === undefined
      ? this.#checkWatcher(isHost)
      : this.#playerFor(hello, isHost);
    Object.assign(connection, { hostKeyDigest, isWelcome: true });
    if (isHost) this.hosts.noteSeen();
    let refusal: RoomError | undefined;
    if (player) {
      player.connection?.end(new RoomError("replaced", "this player has joined from elsewhere"));
      Object.assign(player, { connection, hostKeyDigest });
      this.roster.noteChange(player);
      refusal = this.#enterRound(player);
    }
    this.#present.set(connection, player);
    this.rounds.live?.readScores();
    connection.send({
      type: "welcome",
      you: player?.id,
      isHost,
      room: this.state,
      players: this.roster.all.map(describePlayer),
      ...(isHost && { addresses: addresses?.() }),
    }, this.rounds.game.level);
    if (refusal) connection.refuse(refusal);
    this.rounds.live?.sendTo(connection);
  }

  /** A connection has ended. Its player keeps their place. */
  lose(connection: Connection): void {
    const player = this.#present.get(connection);
    this.#present.delete(connection);
    if (!player) return;
    Object.assign(player, { connection: undefined, lostAtMs: connection.heardAtMs });
    this.rounds.live?.lose(player);
    this.rounds.live?.readScores();
    this.roster.noteChange(player);
  }

  /** Acts on a message, or throws. What takes time gives a promise. */
  take(
    connection: Connection,
    message: Exclude<Message, { type: "hello" | "ping" }>,
  ): void | Promise<void> {
    const player = this.#present.get(connection);
    const { live } = this.rounds;
    switch (message.type) {
      case "input":
      case "played":
        return player && live?.number === message.round ? live.take(player, message) : undefined;
      case "catch-up":
        return this.#catchUp(connection);
      case "leave":
        return player ? this.#forget(player) : connection.end();
    }
    if (!this.hosts.isValid(connection.hostKeyDigest)) {
      throw new RoomError("not-host", `only a host may ${message.type}`);
    }
    switch (message.type) {
      case "choose":
        return this.rounds.choose(message.game);
      case "start":
        return this.rounds.start();
      case "stop":
        return this.rounds.stop();
      case "lock":
        if (this.#locked === message.locked) return;
        this.#locked = message.locked;
        return this.#sendState();
      case "remove":
        return this.#remove(this.roster.withId(message.player));
    }
  }

  /** What needs no exact time. */
  check(): void {
    const connections = [...this.#present.keys()];
    if (connections.length > 0 || this.rounds.live) this.#occupiedAtMs = performance.now();
    if (connections.some(({ hostKeyDigest }) => this.hosts.isValid(hostKeyDigest))) {
      this.hosts.noteSeen();
    } else this.hosts.replaceIfAway(this.roster, this.#parts.limits.hostAwayMs);
    const behind = [...this.#behind].filter((connection) => connection.isOpen);
    this.#caughtUp.clear();
    this.#behind.clear();
    for (const connection of behind) this.#catchUp(connection);
  }

  close(reason: RoomError): void {
    this.rounds.close();
    for (const connection of this.#present.keys()) connection.end(reason);
  }

  #checkWatcher(isHost: boolean): undefined {
    const { watchers } = this.#parts.limits;
    const watching = this.#present.size - this.roster.connected.length;
    if (watching < watchers + (isHost ? HOSTS_SCREENS : 0)) return undefined;
    throw new RoomError("full", `the room is full; it takes ${watchers} watchers`);
  }

  #playerFor({ name, playerKey }: MessageOf<"hello">, isHost: boolean): Player {
    const known = this.roster.withKey(playerKey);
    if (known) return known;
    const player = this.roster.checkNewcomer(name!, playerKey);
    if (this.#locked && !isHost) throw new RoomError("locked", "the host has locked this room");
    const leaving = this.roster.whoGivesWay();
    if (leaving) this.#forget(leaving);
    this.roster.add(player);
    this.#activeAtMs = performance.now();
    return player;
  }

  /** A race may have no memory left for a latecomer, who then waits for the next round. */
  #enterRound(player: Player): RoomError | undefined {
    try {
      this.rounds.live?.enter(player);
    } catch (error) {
      const refusal = asRoomError(error);
      if (!refusal) throw error;
      return refusal;
    }
  }

  #remove(player: Player | undefined): void {
    if (!player) return;
    if (this.hosts.hasFirstKey(player)) {
      throw new RoomError("not-host", "the room's first host cannot be removed");
    }
    this.roster.ban(player);
    this.#forget(player, new RoomError("removed", "the host has removed you from this room"));
  }

  #forget(player: Player, reason?: RoomError): void {
    player.connection?.end(reason);
    this.roster.delete(player);
    this.hosts.forget(player);
    this.rounds.live?.forget(player);
  }

  /** A round can be long, so a connection gets it again at most once a check, and only if it reads. */
  #catchUp(connection: Connection): void {
    if (this.#caughtUp.has(connection) || connection.unsentBytes > MAX_MESSAGE_BYTES) {
      return void this.#behind.add(connection);
    }
    this.#caughtUp.add(connection);
    this.rounds.live?.sendTo(connection);
  }

  #gatherPlayers(): void {
    if (this.#isGathering) return;
    this.#isGathering = true;
    this.#parts.scheduler.after(GATHER_MS, () => {
      this.#isGathering = false;
      this.#sendPlayers();
    });
  }

  #sendPlayers(): void {
    const changes = this.roster.takeChanges();
    if (changes) sendToAll(this.#present.keys(), { type: "players", ...changes });
  }

  /** The players first, so that a page has the seats as a round starts, and the points as it ends. */
  #sendState(): void {
    this.#activeAtMs = performance.now();
    this.#sendPlayers();
    sendToAll(this.#present.keys(), { type: "room", room: this.state }, this.rounds.game.level);
  }
}
