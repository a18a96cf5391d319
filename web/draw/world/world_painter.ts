import { Cause, Status } from "../../../core-as/abi/outcome.ts";
import { Slot } from "../../../core-as/abi/slot.ts";
import { STEP_X, STEP_Y } from "../../engine/board.ts";
import type { Core } from "../../engine/core.ts";
import { HEADINGS } from "../../engine/inputs.ts";
import { drawHead, type Position } from "../head.ts";
import { type Frame, type Painter, project, type Projection, type Size } from "../painter.ts";
import { drawBodies, type Skin } from "./bodies.ts";
import { Camera, fairSize, SIGHT_CELLS } from "./camera.ts";
import { Ground, PIXEL_PARTS } from "./ground.ts";
import type { Maps } from "./maps.ts";
import { mapsIfLoaded } from "./maps_later.ts";
import { drawMarkers, type Marker } from "./markers.ts";
import { Sight } from "./sight.ts";
import { type HeadPlace, StrandFinder } from "./strands.ts";
import { WorldLook } from "./world_look.ts";
import { wholeWorldWanted, Zoom } from "./zoom.ts";

/** A still picture is small, so it looks closer. */
const STILL_CELLS = 480;
/** Cells read beyond each edge of the screen, so that snakes glide into it whole. */
const MARGIN_CELLS = 2;
/** Cells are small here, and the player's head must be found at a glance. */
const PLAYER_HEAD_SIZE = 1.25;
/** Drawn smaller than this share of the close view, the world is a map: no detail, and marks on it. */
const FAR_SCALE = 1 / 3;
const ARROW_CSS_PX = 13;
const GHOST_OPACITY = 0.35;

/** Draws a world larger than the screen, at the cost of what is in sight. Games override `WorldLook`. */
export class WorldPainter extends WorldLook implements Painter {
  readonly #camera = new Camera(this.board);
  readonly #sight = new Sight(this.core);
  readonly #strands = new StrandFinder();
  readonly #zoom = new Zoom();
  #ghost?: { sight: Sight; strands: StrandFinder };
  #ground?: Ground;
  #maps?: Maps;
  #last?: Frame;

  fit(room: Size): Size {
    this.#ground = undefined;
    return fairSize(room);
  }

  paint(frame: Frame): Projection {
    const { core } = this;
    const { context, palette, still, calm } = frame;
    const isNewRound = frame.round !== this.#last?.round;
    const elapsedMs = isNewRound ? Infinity : Math.max(0, frame.timeMs - this.#last!.timeMs);
    if (isNewRound || !this.#ground || palette !== this.#last!.palette) {
      this.#sight.version = "";
      this.#ground?.forget();
      this.#maps = undefined;
    }
    this.#last = frame;

    const way = core.slot(Slot.Heading);
    const { x, y, stride } = this.#headOf(core);
    const behind = stride * (1 - frame.glide);
    const head = { x: x - STEP_X[way] * behind, y: y - STEP_Y[way] * behind };
    this.#camera.follow(head, calm ? undefined : way, elapsedMs, core.slot(Slot.IntervalMs));
    const over = core.slot(Slot.Status) !== Status.Running;
    const maps = still ? undefined : this.#maps ??= this.#newMaps(frame);
    const whole = frame.hurried || wholeWorldWanted.get(core);
    if (maps) this.#zoom.advance(whole, over, elapsedMs, calm);

    const close = this.#look(frame);
    const markers = this.markers(frame);
    const screen = { x: 0, y: 0, width: frame.width, height: frame.height };
    context.imageSmoothingEnabled = false;
    if (maps && this.#zoom.level > 0) {
      const projection = this.#zoom.between(close, maps.wholeProjection(frame, over));
      maps.drawWhole(frame, projection);
      this.#paintSight(frame, projection, close.scale, markers[0]);
      project(context, projection);
      this.paintOnMap(frame, projection, true);
      context.resetTransform();
      const isFar = projection.scale < FAR_SCALE * close.scale;
      if (isFar) maps.drawMarks(frame, projection, screen, head, markers);
      return projection;
    }

    const nearest = markers.map((marker) => this.#nearestCopy(marker, head));
    this.#paintSight(frame, close, close.scale, nearest[0]);
    const decorate = (map: Projection): void => this.paintOnMap(frame, map, false);
    maps?.drawMarks(frame, ...maps.drawMinimap(frame, head, decorate), head, markers);
    const size = ARROW_CSS_PX * frame.pixelRatio;
    if (!still) drawMarkers(frame, { projection: close, box: screen, size }, head, nearest);
    return close;
  }

  paintGhost(frame: Frame, projection: Projection, ghost: Core): void {
    const { context, palette: { ink } } = frame;
    if (this.#ghost?.sight.core !== ghost) {
      this.#ghost = { sight: new Sight(ghost), strands: new StrandFinder() };
    }
    const { sight, strands } = this.#ghost;
    sight.look(this.#sight.area);
    const own = strands.find(sight, [this.#headOf(ghost)], ghost.slot(Slot.Step))
      .filter(({ skin }) => skin === 0);
    const dead = ghost.slot(Slot.Cause) !== Cause.None;
    project(context, projection);
    context.globalAlpha = GHOST_OPACITY;
    for (const head of drawBodies(context, own, frame.glide, () => ({ head: ink, body: ink }))) {
      drawHead(frame, { ...head, colour: ink, dead });
    }
  }

  #headOf(core: Core): HeadPlace {
    return { x: core.slot(Slot.HeadX), y: core.slot(Slot.HeadY), stride: this.stride(core) };
  }

  #newMaps({ palette }: Frame): Maps | undefined {
    const Loaded = mapsIfLoaded();
    const minimap = { span: this.minimapSpan, samplesPerFrame: this.minimapSamplesPerFrame };
    return Loaded && new Loaded(this.board, minimap, this.mapColour.bind(this, palette));
  }

  /** On a board that wraps, the shortest way to a marker may cross an edge. */
  #nearestCopy(marker: Marker, head: Position): Marker {
    const { width, height, wraps } = this.board;
    if (!wraps) return marker;
    return {
      ...marker,
      x: marker.x - width * Math.round((marker.x - head.x) / width),
      y: marker.y - height * Math.round((marker.y - head.y) / height),
    };
  }

  /** Reads the cells around the camera, and returns the projection of the close view. */
  #look({ width, height, still }: Frame): Projection {
    const exactPx = Math.sqrt(width * height / (still ? STILL_CELLS : SIGHT_CELLS));
    const scale = Math.ceil(exactPx * PIXEL_PARTS) / PIXEL_PARTS;
    // The corner of cell (0, 0) is on a whole pixel, so that the ground is copied and not resampled.
    const left = Math.round(width / 2 - (this.#camera.x.centre + 0.5) * scale);
    const top = Math.round(height / 2 - (this.#camera.y.centre + 0.5) * scale);
    this.#sight.look({
      left: Math.floor(-left / scale) - MARGIN_CELLS,
      top: Math.floor(-top / scale) - MARGIN_CELLS,
      columns: Math.ceil(width / scale) + 1 + 2 * MARGIN_CELLS,
      rows: Math.ceil(height / scale) + 1 + 2 * MARGIN_CELLS,
    });
    return { scale, left: left + scale / 2, top: top + scale / 2 };
  }

  #paintSight(frame: Frame, projection: Projection, cellPx: number, gaze?: Position): void {
    const { core } = this;
    const { context, palette, nextTurn } = frame;
    const { scale, left, top } = projection;
    const { area } = this.#sight;
    context.save();
    if (this.#zoom.level > 0) {
      project(context, projection);
      context.beginPath();
      context.rect(area.left + 0.5, area.top + 0.5, area.columns - 2, area.rows - 2);
      context.clip();
    }
    this.#ground ??= new Ground(
      this.#sight,
      this.#camera,
      cellPx,
      (context, x, y, cell) => this.paintCell({ ...this.#last!, context }, x, y, cell),
    );
    project(context, { scale: scale / cellPx, left: left - scale / 2, top: top - scale / 2 });
    if (scale >= FAR_SCALE * cellPx) this.#ground.draw(context);

    project(context, projection);
    this.paintUnderSnakes(frame, area);
    const places = [...this.rivalHeads(area), this.#headOf(core)];
    const strands = this.#strands.find(this.#sight, places, core.slot(Slot.Step));
    const skin = (skin: number): Skin => this.skin(palette, skin);
    const heads = drawBodies(context, strands, frame.glide, skin, core.slot(Slot.Step));
    for (const head of heads.sort((a, b) => b.skin - a.skin)) {
      const player = head.skin === 0 && {
        way: nextTurn ? HEADINGS.indexOf(nextTurn) : core.slot(Slot.Heading),
        dead: core.slot(Slot.Cause) !== Cause.None,
        size: PLAYER_HEAD_SIZE,
        gaze,
      };
      this.paintHead(frame, { ...head, colour: skin(head.skin).head, ...player });
    }
    context.restore();
  }
}
