import { Cell } from "../../../core-as/abi/cell.ts";
import { TileFigure, Twist } from "../../../core-as/abi/tiles.ts";
import type { Scene, SceneRecord } from "../../engine/binding/scene.ts";
import type { Position } from "../geometry.ts";
import { type Frame, project, type Projection } from "../painter.ts";
import { perLayout } from "../sprites.ts";
import { Camera } from "../world/camera.ts";
import { Ground } from "../world/ground.ts";
import { type Area, Sight } from "../world/sight.ts";
import type { Brush } from "./art/brush.ts";
import { coloursOf, type Look } from "./colours.ts";
import { Darkness } from "./darkness.ts";
import { MovingPieces } from "./moving_pieces.ts";
import { hasTwist } from "./runs.ts";
import { Snakes } from "./snakes.ts";
import { StillCells } from "./still_cells.ts";

/** On smaller cells the head grows, up to a limit, to be found at a glance. */
const LEAST_HEAD_CSS_PX = 14;
const MOST_HEAD_SIZE = 1.3;

/** Draws the cells of an area with all that is on them, at a cost that follows from the area alone. */
export class TileView {
  readonly camera: Camera;
  readonly #sight: Sight;
  readonly #still: StillCells;
  readonly #moving: MovingPieces;
  readonly #snakes: Snakes;
  readonly #darkness?: Darkness;
  #round = NaN;
  #lastGround?: Ground;
  readonly #ground = perLayout((frame, cellPx: number) => {
    const paint = this.#still.painter(this.#brush(frame), cellPx);
    // A whole board that waits for its start can afford to be sharp at once.
    const sharpensLater = !frame.still && (this.scrolls || this.scene.step > 0);
    const previous = sharpensLater ? this.#lastGround : undefined;
    const cells = { codes: () => this.#still.codes, differByPlace: false, paint };
    return this.#lastGround = new Ground(this.#sight, this.camera, cellPx, cells, previous);
  });

  constructor(
    private readonly scene: Scene,
    private readonly look: Look,
    private readonly scrolls: boolean,
  ) {
    this.camera = new Camera(scene.board);
    const sight = this.#sight = new Sight(scene);
    this.#still = new StillCells(sight, look);
    this.#moving = new MovingPieces(sight);
    this.#snakes = new Snakes(scene);
    if (hasTwist(scene, Twist.Dark)) this.#darkness = new Darkness(sight);
  }

  get area(): Area {
    return this.#sight.area;
  }

  /** What the player should make for, food first. An exit counts once it is open. */
  get targets(): SceneRecord[] {
    return this.#moving.items.filter(({ kind }) =>
      kind === Cell.Exit ? !this.scene.figure(TileFigure.FoodLeft) : kind !== Cell.Poison
    );
  }

  /** Takes in an area, unless the game is as it was and the last area is within `slack` cells. */
  read({ round }: Frame, area: Area, slack = 0): void {
    const sight = this.#sight;
    const { version } = sight;
    const isAfresh = round !== this.#round;
    this.#round = round;
    if (isAfresh) sight.forget();
    sight.read(area, slack);
    if (sight.version === version) return;
    this.#moving.read(isAfresh);
    this.#still.read(this.#moving.pieces.keys());
    this.#snakes.read(sight.area);
    this.#darkness?.read();
  }

  /** The ground is kept at `cellPx`, and stretched if the projection has another scale. */
  paint(frame: Frame, projection: Projection, cellPx: number = projection.scale): void {
    const { context, pixelRatio } = frame;
    const { scale, left, top } = projection;
    const inPixels = { scale: scale / cellPx, left: left - scale / 2, top: top - scale / 2 };
    const brush = this.#brush(frame);
    project(context, inPixels);
    this.#ground(frame, cellPx).draw(context);
    this.#moving.draw(brush, cellPx, "under");
    project(context, projection);
    const headSize = Math.min(MOST_HEAD_SIZE, Math.max(1, LEAST_HEAD_CSS_PX * pixelRatio / cellPx));
    this.#snakes.draw(brush, headSize, this.#nearestTarget());
    project(context, inPixels);
    this.#moving.draw(brush, cellPx, "over");
    this.#darkness?.draw(brush, cellPx);
  }

  #nearestTarget(): Position | undefined {
    const { headX, headY } = this.scene;
    const distance = ({ x, y }: Position): number => Math.hypot(x - headX, y - headY);
    return this.targets.sort((one, other) => distance(one) - distance(other))[0];
  }

  #brush(frame: Frame): Brush {
    return { ...frame, colours: coloursOf(frame.palette, this.look) };
  }
}
