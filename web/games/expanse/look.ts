import { Cell } from "../../../core-as/abi/cell.ts";
import { ExpanseMinimap, ExpanseProbe } from "../../../core-as/games/expanse/abi.ts";
import type { Head } from "../../draw/head.ts";
import type { Frame, Projection } from "../../draw/painter.ts";
import type { Palette } from "../../draw/palette.ts";
import { fillLabel, fillOval, fillPath, starPath, strokePath } from "../../draw/shapes.ts";
import { speckle } from "../../draw/speckle.ts";
import type { DrawnHead, Marker, Sight } from "../../draw/world/mod.ts";
import { drawBlock, fillCell } from "../../draw/world/scenery.ts";
import { LawnLook } from "../../draw/world/lawn_look.ts";
import { STEP_X, STEP_Y } from "../../engine/binding/board.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { REGIONS } from "./regions.ts";
import { Route } from "./route.ts";

const HIGHLIGHT = "#ffffff24";
const STAR = starPath(5, 0.5, 0.23);
/** Faint lines along the beacon's row and column: it is one cell, and is met at speed. */
const BEAM_CELLS = 12;
const PULSE_MS = 1400;
/** The last seconds are counted beside the head, where the player is looking. */
const WARNING_SECONDS = 3;

export function secondsLeft(scene: Scene): number {
  return scene.stepsLeft * scene.intervalMs / 1000;
}

export class ExpanseLook extends LawnLook {
  override readonly minimapSpan = ExpanseMinimap.Span;
  override readonly minimapSamplesPerFrame = 480;
  #route!: Route;
  #round?: number;
  #beacons: Marker[] = [];

  override observe(frame: Frame): void {
    if (frame.round !== this.#round) this.#route = new Route(this.scene);
    this.#round = frame.round;
    this.#route.update();
  }

  override markers({ palette }: Frame): Marker[] {
    return this.#beacons = this.scene.items().map(({ x, y }) => ({ x, y, colour: palette.prize }));
  }

  override mapColour(palette: Palette, x: number, y: number, cells: number): string {
    const { ground, rock } = this.#regionAt(x, y);
    // On a coarser map, walls and the snake would be noise.
    if (cells > 2) return palette.own(ground);
    const { board } = this;
    if (board.at(x, y) >= Cell.Body || board.at(x + 1, y + 1) >= Cell.Body) {
      return palette.snakeBody;
    }
    return palette.own(this.#isRock(x, y) ? rock : ground);
  }

  protected override paintGround({ context, palette }: Frame, x: number, y: number): void {
    // Asking a little to one side frays the borders between regions.
    const fray = Math.round(4 * speckle(y, x)) - 2;
    const region = this.#regionAt(x + fray, y + fray);
    const rock = palette.own(region.rock);
    fillCell(context, palette.own(region.ground));
    context.globalAlpha = 0.05;
    if ((x + y) & 1) fillCell(context, rock);
    context.globalAlpha = 0.4;
    if (speckle(x, y) < 0.09 * speckle(x >> 3, y >> 3) ** 2) {
      strokePath(context, rock, 0.09, region.motif);
    }
    context.globalAlpha = 1;
  }

  protected override paintWall(frame: Frame, x: number, y: number, open: boolean[]): void {
    if (!this.board.contains(x, y)) return super.paintWall(frame, x, y, open);
    const { context, palette } = frame;
    const rock = palette.own(this.#regionAt(x, y).rock);
    drawBlock(context, rock, open);
    // A large rock rises in a terrace, two cells in from its foot.
    const isHigh = (x: number, y: number): boolean =>
      STEP_X.every((dx, way) => this.#isRock(x + 2 * dx, y + 2 * STEP_Y[way]));
    if (!open.includes(true) && isHigh(x, y)) {
      const drops = STEP_X.map((dx, way) => !isHigh(x + dx, y + STEP_Y[way]));
      drawBlock(context, rock, drops, HIGHLIGHT);
    }
    const luck = speckle(x, y);
    if (luck < 0.25 && !open[2]) fillOval(context, HIGHLIGHT, luck - 0.1, 0, 0.24, 0.1 + luck / 2);
  }

  override paintUnderSnakes(frame: Frame, { area }: Sight): void {
    const { left, top, columns, rows } = area;
    const { context, palette, timeMs, calm } = frame;
    const pulse = calm ? 0.4 : (timeMs / PULSE_MS + 0.4) % 1;
    for (const { x, y, colour } of this.#beacons) {
      if (Math.max(left - x, top - y, x - left - columns, y - top - rows) > BEAM_CELLS) continue;
      this.stamps.inCells(() => {
        context.translate(x, y);
        context.fillStyle = colour;
        context.globalAlpha = 0.16;
        for (const reach of [BEAM_CELLS, BEAM_CELLS / 2]) {
          context.fillRect(-reach - 0.5, -0.25, 2 * reach + 1, 0.5);
          context.fillRect(-0.25, -reach - 0.5, 0.5, 2 * reach + 1);
        }
        context.globalAlpha = 0.6 * (1 - pulse);
        fillOval(context, colour, 0, 0, 0.8 + 2.2 * pulse);
        context.globalAlpha = 1;
        fillOval(context, palette.pupil, 0, 0, 0.8);
        fillOval(context, colour, 0, 0, 0.7);
        fillPath(context, palette.eye, STAR);
      });
    }
  }

  override paintHead(frame: Frame, head: Head & DrawnHead): void {
    super.paintHead(frame, head);
    const { context, palette } = frame;
    const seconds = Math.ceil(secondsLeft(this.scene));
    if (seconds > WARNING_SECONDS || (head.dead && seconds > 0)) return;
    this.stamps.inCells(() => {
      fillOval(context, palette.danger, head.x + 1.6, head.y - 1.6, 0.9);
      context.fillStyle = palette.own("panel");
      fillLabel(context, palette.font, String(seconds), head.x + 1.6, head.y - 1.6, 1.3);
    });
  }

  override paintOnOverview(frame: Frame, { scale }: Projection): void {
    const { context, palette, pixelRatio } = frame;
    const cssPx = pixelRatio / scale;
    const line = new Path2D();
    for (const { x, y } of this.#route.points) line.lineTo(x, y);
    strokePath(context, palette.ink, 1.5 * cssPx, line);
    for (const { x, y } of this.#route.beacons) {
      fillOval(context, palette.ink, x, y, 4 * cssPx);
      fillOval(context, palette.prize, x, y, 3 * cssPx);
    }
  }

  #isRock(x: number, y: number): boolean {
    return this.scene.probe(ExpanseProbe.Terrain, x, y) === Cell.Wall;
  }

  #regionAt(x: number, y: number): (typeof REGIONS)[number] {
    return REGIONS[this.scene.probe(ExpanseProbe.Region, x, y)];
  }
}
