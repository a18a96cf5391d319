import { Character, Pace } from "../../../core-as/abi/crowd.ts";
import { BODY_RADIUS } from "../../draw/body.ts";
import { SEAT_LOOKS } from "../../draw/crowd/seats.ts";
import { STREAKS } from "../../draw/crowd/shapes.ts";
import type { Position } from "../../draw/geometry.ts";
import type { Audience, Frame, Projection } from "../../draw/painter.ts";
import { strokePath } from "../../draw/shapes.ts";
import { BodyPainter } from "../../draw/world/bodies.ts";
import type { Sight, Skin, Stamp, Stamps } from "../../draw/world/mod.ts";
import { HEADINGS } from "../../engine/binding/inputs.ts";
import { behindHead } from "./corrections.ts";
import { RING, RIVAL_HEADS, rivalSkin, seatHead, seatSkin } from "./look.ts";
import { standsOut } from "./seats.ts";
import { type Sighting, Sightings } from "./sightings.ts";

/** By seat and `Way`. Each is made when it is first seen. */
const SEAT_HEADS: Stamp[][] = [];

/** Draws the snakes in sight. The context has the projection's pixels as its units. */
export class Snakes {
  /** Where each seat's head was drawn in the last frame, if it was. */
  readonly heads = new Map<number, Position>();
  readonly #sightings: Sightings;

  constructor(
    private readonly sight: Sight,
    private readonly stamps: Stamps,
    private readonly audience: Audience,
  ) {
    this.#sightings = new Sightings(sight);
  }

  draw(frame: Frame, projection: Projection): void {
    const { audience, stamps, sight: { scene: { step } } } = this;
    const { context, palette, timeMs } = frame;
    const moving = new BodyPainter(context, projection, stamps, frame.glide, step);
    const drab = rivalSkin(palette);
    const heads: [Sighting, Position][] = [];
    for (const sighting of this.#sightings.find(audience.confirmedStep)) {
      const { strand, number, head, diedInStep } = sighting;
      const skin = strand.skin ? drab : seatSkin(palette, number, standsOut(audience, number));
      const stands = diedInStep !== undefined;
      const [glide, stepShown] = stands ? [1, diedInStep - 1] : [frame.glide, step];
      const bodies = stands ? new BodyPainter(context, projection, stamps, 1, stepShown) : moving;
      const offset = head?.correction.offset(head.neck, stepShown, glide, timeMs);
      const drawn = bodies.draw(strand, skin, offset ? Math.hypot(offset.x, offset.y) : 0);
      if (!head || !drawn) continue;
      if (offset) {
        const due = behindHead(head.neck, head.neck.stride * (1 - glide));
        const eased = { x: due.x + offset.x, y: due.y + offset.y };
        this.#drawNeck(frame, skin, drawn, eased);
        heads.push([sighting, eased]);
      } else heads.push([sighting, drawn]);
    }
    this.heads.clear();
    for (const [sighting, position] of heads) this.#drawHead(frame, sighting, position);
  }

  /** Joins a body to a head that is still on its way to it. */
  #drawNeck({ context }: Frame, skin: Skin, from: Position, to: Position): void {
    const { body, shade, rim, radius = BODY_RADIUS } = skin;
    const neck = new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`);
    this.stamps.inCells(() => {
      if (rim) strokePath(context, shade, 2 * (radius + rim), neck);
      strokePath(context, body, 2 * radius, neck);
    });
  }

  #drawHead(frame: Frame, { strand, number }: Sighting, position: Position): void {
    const { audience, stamps } = this;
    if (strand.head!.stride === Pace.Boost) stamps.put(STREAKS[strand.way], position);
    if (strand.skin) {
      return stamps.put(RIVAL_HEADS[strand.skin % Character.Count][strand.way], position);
    }
    const isOwn = audience.seats.includes(number);
    const turn = isOwn && (audience.nextTurnOf ? audience.nextTurnOf(number) : frame.nextTurn);
    const faces = SEAT_HEADS[number % SEAT_LOOKS] ??= seatHead(number);
    if (standsOut(audience, number)) stamps.put(RING, position);
    stamps.put(faces[turn ? HEADINGS.indexOf(turn) : strand.way], position);
    this.heads.set(number, position);
  }
}
