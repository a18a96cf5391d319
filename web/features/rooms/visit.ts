import { batch, signal } from "@preact/signals";
import { newPlayerKey, type RoomAddress } from "../../rooms/address.ts";
import { type Identity, isSameRound, RoomClient, type RoomEvent } from "../../rooms/client.ts";
import type { Quality } from "../../rooms/connection.ts";
import type {
  RoomGame,
  RoomPlayer,
  RoomRefusal,
  RoomState,
  ToServer,
} from "../../rooms/protocol.ts";
import { makeRoom, phaseOfRoom } from "../../rooms/requests.ts";
import { changePass, passFor } from "./passes.ts";
import { PresentRound } from "./round/present_round.ts";
import { type Trouble, troubleOf } from "./trouble.ts";

/** After one of these, the page can still watch, or join by another name. */
const JOINING_REFUSALS: readonly RoomRefusal[] = ["name", "name-taken", "locked", "full"];

/** Connect despite these: the socket retries by itself, and its keys exempt it from the limit on wrong codes. */
const LEFT_TO_SOCKET: readonly Trouble["code"][] = ["unreachable", "busy"];

/** This tab's stay in one room, as signals. It outlasts any one connection. */
export class Visit {
  readonly room = signal<RoomState | undefined>(undefined);
  readonly players = signal<readonly RoomPlayer[]>([]);
  readonly you = signal<RoomPlayer | undefined>(undefined);
  readonly isHost = signal(false);
  readonly addresses = signal<readonly string[] | undefined>(undefined);
  readonly quality = signal<Quality>("good");
  /** The round that is being played, or the last that was seen. */
  readonly round = signal<PresentRound | undefined>(undefined);
  /** The state in which the last round ended. It lasts while the host chooses the next game. */
  readonly outcome = signal<RoomState | undefined>(undefined);
  /** Whether the visitor has chosen to watch or to give a name. Until then, only a host watches. */
  readonly watches = signal<boolean | undefined>(undefined);
  /** Why the room cannot be shown. */
  readonly fatalTrouble = signal<Trouble | undefined>(undefined);
  /** Why a name did not get in. */
  readonly joiningTrouble = signal<Trouble | undefined>(undefined);
  /** Why the last thing asked for was not done. */
  readonly requestTrouble = signal<Trouble | undefined>(undefined);
  #client: RoomClient | undefined;
  #isClosed = false;

  /** A projector never plays, though the same browser may in another tab. */
  constructor(readonly address: RoomAddress, readonly isProjector: boolean) {}

  get mayMakeAgain(): boolean {
    return !!passFor(this.address.code).hostKey;
  }

  /** Asks first over HTTP, as a socket that fails does not say why. */
  async open(): Promise<void> {
    const trouble = await phaseOfRoom(this.address).then(() => undefined, troubleOf);
    if (this.#isClosed) return;
    if (trouble && !LEFT_TO_SOCKET.includes(trouble.code)) this.fatalTrouble.value = trouble;
    else this.#connect(this.isProjector ? undefined : passFor(this.address.code).name);
    if (trouble?.code === "unreachable") this.quality.value = "lost";
  }

  /** With the same code, so that links and QR codes go on working. */
  async makeAgain(game: RoomGame): Promise<void> {
    try {
      changePass(this.address.code, { hostKey: await makeRoom(this.address, game) });
    } catch (error) {
      this.requestTrouble.value = troubleOf(error);
      if (this.requestTrouble.value.code !== "taken") return;
    }
    this.requestTrouble.value = undefined;
    await this.open();
  }

  join(name: string): void {
    this.joiningTrouble.value = undefined;
    this.#connect(name);
  }

  /** Gives up the place and its points, and watches. */
  stopPlaying(): void {
    this.#client?.leave();
    changePass(this.address.code, { name: undefined });
    this.#connect(undefined);
  }

  send(message: ToServer): void {
    const isSent = this.#client?.send(message);
    this.requestTrouble.value = isSent ? undefined : { code: "unreachable" };
  }

  /** The page cannot go on in this room. */
  fail(error: unknown): void {
    this.#client?.close();
    this.fatalTrouble.value = troubleOf(error);
  }

  close(): void {
    this.#isClosed = true;
    this.#client?.close();
    this.#show(undefined);
  }

  #connect(name: string | undefined): void {
    const { code } = this.address;
    const { hostKey, playerKey = newPlayerKey() } = passFor(code);
    // Kept before the answer comes, or a reload in between would find the name taken.
    if (name) changePass(code, { name, playerKey });
    this.#client?.close();
    const identity = { name, playerKey, hostKey };
    const client = this.#client = new RoomClient(this.address, identity);
    client.listen((event) => {
      if (event.type === "step" || event.type === "pong" || event.type === "leader") return;
      batch(() => this.#hear(client, event, identity));
    });
    this.#show(undefined);
    this.fatalTrouble.value = undefined;
  }

  #hear(client: RoomClient, event: RoomEvent, { name, hostKey }: Identity): void {
    const { code } = this.address;
    if (event.type === "host") changePass(code, { hostKey: event.hostKey });
    // It was the key of an earlier room with this code.
    if (event.type === "welcome" && !event.isHost && hostKey && passFor(code).hostKey === hostKey) {
      changePass(code, { hostKey: undefined });
    }
    if (event.type === "round" && !isSameRound(event.round, this.round.value?.round)) {
      if (!this.joiningTrouble.value) this.watches.value ||= undefined;
      this.#show(new PresentRound(client, event.round, this.players, (error) => this.fail(error)));
    }
    if (event.type === "refused") {
      const trouble = { code: event.code, detail: event.message };
      if (!event.final) this.requestTrouble.value = trouble;
      else if (name && JOINING_REFUSALS.includes(event.code)) {
        changePass(code, { name: undefined });
        this.joiningTrouble.value = trouble;
        return this.#connect(undefined);
      } else this.fatalTrouble.value = trouble;
    }
    if (!client.room) return;
    if (event.type === "welcome") this.requestTrouble.value = undefined;
    if (event.type === "welcome" || event.type === "players") {
      this.players.value = [...client.players.values()];
    }
    const { phase, rounds } = this.room.value = client.room;
    if (phase === "over") this.outcome.value = client.room;
    else if (rounds !== this.outcome.value?.rounds) this.outcome.value = undefined;
    this.you.value = client.you;
    this.isHost.value = client.isHost;
    this.addresses.value = client.addresses;
    if (event.type === "quality" || client.clock.isSet) this.quality.value = client.quality;
  }

  #show(round: PresentRound | undefined): void {
    const old = this.round.peek();
    this.round.value = round;
    // Once the screen has let go of its game.
    if (old) setTimeout(() => old.close());
  }
}
