import { PartyQuestion } from "../../../core-as/games/party/abi.ts";
import { label } from "../../draw/crowd/labels.ts";
import { seatColour } from "../../draw/crowd/seats.ts";
import { CROWN } from "../../draw/crowd/shapes.ts";
import type { Box, Position } from "../../draw/geometry.ts";
import type { Audience, Frame, Projection } from "../../draw/painter.ts";
import { drawAt, strokeRing } from "../../draw/shapes.ts";
import { perLayout } from "../../draw/sprites.ts";
import type { Stamp, Stamps } from "../../draw/world/mod.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { seatName } from "../../ui/game/seat_name.ts";
import { isEmpty, standsOut } from "./seats.ts";
import { partyTexts } from "./texts.ts";

/** Names are at least this high, and this share of the canvas, so that a projector's can be read from afar. */
const LEAST_NAME_CSS_PX = 11;
const NAME_SHARE = 1 / 46;
const OWN_NAME_GAIN = 1.15;
/** In cells from the middle of a head to its name. */
const NAME_GAP = 1.2;
/** The rest of a label is its margin. */
const LETTERS_SHARE = 0.8;
const BEACON_MS = 1400;
/** In heights of a name. */
const BEACON_RADIUS = 7;

/** What is written over the snakes: names, the crown, and where and when one's own snake comes back. */
export class Signs {
  readonly #labels = perLayout(() => new Map<string, Stamp>());
  /** When each seat on this screen was last off the board, or waiting for the start. */
  readonly #lastAwayMs = new Map<number, number>();
  /** The middle of each text of this frame, and the size of its letters, in cells. */
  readonly #taken: Box[] = [];
  #frame!: Frame;
  #projection!: Projection;
  /** In cells. */
  #nameSize = 1;

  constructor(
    private readonly seats: readonly Scene[],
    private readonly stamps: Stamps,
    private readonly audience: Audience,
  ) {}

  /** `heads` are those of the seats that show. */
  draw(
    frame: Frame,
    projection: Projection,
    heads: ReadonlyMap<number, Position>,
    leader?: number,
  ): void {
    const { width, height, pixelRatio, still } = frame;
    const own = this.audience.seats;
    this.#frame = frame;
    this.#projection = projection;
    this.#nameSize =
      Math.max(LEAST_NAME_CSS_PX * pixelRatio, NAME_SHARE * Math.min(width, height)) /
      projection.scale;
    const crowned = leader === undefined ? undefined : heads.get(leader);
    if (crowned) this.stamps.put(CROWN, crowned);
    // A menu's picture is too small for words.
    if (still) return;
    this.#taken.length = 0;
    for (const seat of own) this.#drawOwn(this.seats[seat], heads.get(seat));
    // In a steady order, so that of two names that meet the same one gives way.
    const others = [...heads.keys()].filter((seat) => !own.includes(seat))
      .sort((a, b) => Number(b === leader) - Number(a === leader) || a - b);
    for (const seat of others) this.#drawName(seat, heads.get(seat)!);
  }

  #drawOwn(scene: Scene, head?: Position): void {
    const { seat } = scene, { timeMs } = this.#frame;
    const isRunning = scene.status === "running";
    if (!head || scene.step === 0) this.#lastAwayMs.set(seat, timeMs);
    if (head) {
      const age = (timeMs - (this.#lastAwayMs.get(seat) ?? -Infinity)) / BEACON_MS;
      if (age < 1 && isRunning) this.#drawBeacon(seat, head, scene.step === 0 ? 0.6 : age);
      this.#drawName(seat, head);
    } else if (isRunning && scene.length === 0 && !isEmpty(scene, seat)) this.#drawWait(scene);
  }

  /** A ring that closes in on a head, and so leads the eye to it. */
  #drawBeacon(seat: number, { x, y }: Position, age: number): void {
    const { context, palette, calm } = this.#frame;
    const size = this.#nameSize;
    const radius = 1.2 + size * BEACON_RADIUS * (calm ? 0.25 : (1 - age) ** 2);
    this.stamps.inCells(() =>
      drawAt(context, x, y, 1, () => {
        context.globalAlpha = Math.min(1, 4 * (1 - age));
        strokeRing(context, palette.eye, 0.5 * size, radius);
        strokeRing(context, seatColour(palette, seat), 0.3 * size, radius);
      })
    );
  }

  /** Counts down, where the snake died. */
  #drawWait(scene: Scene): void {
    const steps = scene.probe(PartyQuestion.WaitOf, scene.seat) + 1;
    const words = partyTexts.peek().backIn(Math.ceil(steps * scene.intervalMs / 1000));
    const place = { x: scene.headX, y: scene.headY };
    const wait = this.#label(words, 1.4, "eye");
    const top = this.#drawName(scene.seat, place, wait.height);
    this.#put(wait, place.x, top + wait.height / 2);
  }

  /** Over the head, or under it at the top edge. Returns where it ends, leaving `room` cells under it. */
  #drawName(seat: number, { x, y }: Position, room = 0): number {
    const { scale, top } = this.#projection;
    const name = seatName(seat, this.audience), isOwn = standsOut(this.audience, seat);
    const tag = this.#label(name, isOwn ? OWN_NAME_GAIN : 1, isOwn ? "cheer" : "eye");
    const above = y - NAME_GAP - tag.height - room;
    const start = top + above * scale < 0 && top + y * scale > 0 ? y + NAME_GAP : above;
    this.#put(tag, x, start + tag.height / 2, !this.audience.seats.includes(seat));
    return start + tag.height;
  }

  /** Keeps words on the canvas for as long as what they are about is. In a crowd, some give way. */
  #put(words: Stamp, wantedX: number, y: number, givesWay = false): void {
    const { scale, left } = this.#projection;
    const first = -left / scale, last = first + this.#frame.width / scale;
    const width = LETTERS_SHARE * words.width, height = LETTERS_SHARE * words.height;
    const x = wantedX < first || wantedX > last
      ? wantedX
      : Math.max(first + width / 2, Math.min(wantedX, last - width / 2));
    const meets = (other: Box): boolean =>
      2 * Math.abs(other.x - x) < other.width + width &&
      2 * Math.abs(other.y - y) < other.height + height;
    if (givesWay && this.#taken.some(meets)) return;
    this.#taken.push({ x, y, width, height });
    this.stamps.put(words, { x, y });
  }

  #label(text: string, gain: number, tint: "eye" | "cheer"): Stamp {
    const labels = this.#labels(this.#frame), key = `${gain} ${text}`;
    if (!labels.has(key)) labels.set(key, label(text, gain * this.#nameSize, tint));
    return labels.get(key)!;
  }
}
