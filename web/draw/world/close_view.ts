import { STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import type { Position } from "../geometry.ts";
import { drawHead, ghostPose, headPose } from "../head.ts";
import { type Frame, GHOST_OPACITY, project, type Projection } from "../painter.ts";
import { perLayout } from "../sprites.ts";
import { BodyPainter, type DrawnHead, drawSilhouette } from "./bodies.ts";
import { Camera } from "./camera.ts";
import { closeScale, lookAt } from "./framing.ts";
import { type Area, Sight } from "./sight.ts";
import { type HeadPlace, type Strand, StrandFinder } from "./strands.ts";
import { PLAYER_HEAD_SIZE, type WorldLook } from "./world_look.ts";

/** The part of a world that lies around the player's head. */
export class CloseView {
  /** Where the head is drawn in this frame, between cells. */
  head!: Position;
  projection!: Projection;
  readonly #look: WorldLook;
  readonly #camera: Camera;
  readonly #sight: Sight;
  readonly #strands = new StrandFinder();
  #seen!: { version: number; whole: Strand[]; moving: Strand[] };
  #ghost?: { sight: Sight; strands: StrandFinder };
  readonly #ground = perLayout((frame) =>
    this.#look.createBackdrop(frame, this.#sight, this.projection.scale, this.#camera)
  );

  constructor(look: WorldLook) {
    this.#look = look;
    this.#camera = new Camera(look.board);
    this.#sight = new Sight(look.scene);
  }

  /** The cells that it holds, which reach a little past the screen. */
  get area(): Area {
    return this.#sight.area;
  }

  /** Moves the camera, and reads the cells around it. An infinite `elapsedMs` starts afresh. */
  follow(frame: Frame, elapsedMs: number): void {
    const { scene } = this.#look;
    const way = scene.way;
    const { x, y, stride } = this.#headOf(scene);
    const behind = stride * (1 - frame.glide);
    this.head = { x: x - STEP_X[way] * behind, y: y - STEP_Y[way] * behind };
    const lead = frame.calm ? undefined : way;
    this.#camera.follow(this.head, lead, elapsedMs, scene.intervalMs);
    if (elapsedMs === Infinity) this.#sight.forget();
    this.#frameCamera(frame);
    this.#findStrands();
    this.#look.stamps.prepare(frame, this.projection);
    if (elapsedMs === Infinity) this.#ground(frame).forget?.();
  }

  paintGround(frame: Frame, { scale, left, top }: Projection): void {
    const own = this.projection;
    project(frame.context, {
      scale: scale / own.scale,
      left: left - scale / 2,
      top: top - scale / 2,
    });
    this.#ground(frame).draw(frame.context, own.scale / 2 - own.left, own.scale / 2 - own.top);
  }

  paintSnakes(frame: Frame, projection: Projection, gaze?: Position): void {
    const look = this.#look;
    const { context, palette, glide } = frame;
    const own = this.projection;
    const bodies = new BodyPainter(context, own, look.stamps, glide, look.scene.step);
    const scale = projection.scale / own.scale;
    project(context, {
      scale,
      left: projection.left - own.left * scale,
      top: projection.top - own.top * scale,
    });
    const isZoomedOut = projection !== own;
    if (isZoomedOut) look.stamps.showAll();
    look.paintUnderSnakes(frame, this.#sight);
    const heads: DrawnHead[] = [];
    // From far away the ground is left out, and the settled body with it.
    for (const strand of isZoomedOut ? this.#seen.whole : this.#seen.moving) {
      const head = bodies.draw(strand, look.skin(palette, strand.skin));
      if (head) heads.push(head);
    }
    for (const { x, y, skin, way, place } of heads) {
      if (skin > 0) {
        look.paintHead(frame, { x, y, skin, way, place, colour: look.skin(palette, skin).head });
      }
    }
    const { way, colour, dead } = headPose(frame, look.scene);
    for (const { x, y, skin, place } of heads) {
      if (skin > 0) continue;
      look.paintHead(frame, { x, y, skin, way, place, colour, dead, gaze, size: PLAYER_HEAD_SIZE });
    }
  }

  paintGhost(frame: Frame, projection: Projection, ghost: Scene): void {
    const { context, palette: { ink } } = frame;
    if (this.#ghost?.sight.scene !== ghost) {
      this.#ghost = { sight: new Sight(ghost), strands: new StrandFinder() };
    }
    const { sight, strands } = this.#ghost;
    sight.read(this.area);
    const own = strands.find(sight, [this.#headOf(ghost)], ghost.step)
      .filter(({ skin }) => skin === 0);
    project(context, projection);
    context.globalAlpha = GHOST_OPACITY;
    for (const strand of own) {
      const head = drawSilhouette(context, strand, ink, frame.glide);
      if (head) drawHead(frame, { ...head, ...ghostPose(frame, ghost) });
    }
  }

  /** Most frames see the same cells as the last. */
  #findStrands(): void {
    const sight = this.#sight, look = this.#look, { scene } = look;
    if (this.#seen?.version === sight.version) return;
    const heads = [...look.rivalHeads(sight), this.#headOf(scene)];
    const whole = this.#strands.find(sight, heads, scene.step);
    this.#seen = { version: sight.version, whole, moving: look.movingParts(sight, whole) };
  }

  #headOf(scene: Scene): HeadPlace {
    const stride = this.#look.stride(scene);
    return { x: scene.headX, y: scene.headY, stride };
  }

  #frameCamera(frame: Frame): void {
    const { x, y } = this.#camera;
    this.projection = lookAt(this.#sight, frame, closeScale(frame), x.centre, y.centre);
  }
}
