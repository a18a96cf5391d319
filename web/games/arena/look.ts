import { BodyBits, Cell } from "../../../core-as/abi/cell.ts";
import { ArenaFigure, ArenaMinimap, Pace } from "../../../core-as/games/arena/abi.ts";
import { angleOf, drawHead, type Head } from "../../draw/head.ts";
import type { Frame } from "../../draw/painter.ts";
import type { Palette } from "../../draw/palette.ts";
import { drawAt } from "../../draw/shapes.ts";
import {
  type DrawnHead,
  type HeadPlace,
  type Marker,
  type Sight,
  type Skin,
  skinOf,
  WorldLook,
} from "../../draw/world/mod.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { type Leader, leaderAt } from "./leaders.ts";
import {
  colourNameOf,
  drawBoost,
  drawCrown,
  drawRemains,
  drawRing,
  drawRivalHead,
} from "./shapes.ts";

/** The most cells that one sample of a map looks at. */
const MAX_DIAGONAL = 8;

/** Rivals are read from the cells in sight, so their number costs nothing. */
export class ArenaLook extends WorldLook {
  override readonly minimapSpan = ArenaMinimap.Span;
  override readonly minimapSamplesPerFrame = 640;

  override rivalHeads({ cells, area: { left, top, columns } }: Sight): HeadPlace[] {
    const { scene } = this;
    const boosters = scene.list(ArenaFigure.Boosters, scene.figure(ArenaFigure.BoosterCount));
    const heads: HeadPlace[] = [];
    for (let place = 0; place < cells.length; place++) {
      if (!(cells[place] & BodyBits.Head) || skinOf(cells[place]) === 0) continue;
      const [x, y] = [left + place % columns, top + Math.floor(place / columns)];
      heads.push({ x, y, stride: boosters.includes(y << 16 | x) ? Pace.Boost : Pace.Plain });
    }
    return heads;
  }

  override stride(scene: Scene): number {
    return scene.figure(ArenaFigure.Pace);
  }

  override skin(palette: Palette, skin: number): Skin {
    if (skin === 0) return super.skin(palette, skin);
    const colour = palette.own(colourNameOf(skin));
    return { head: colour, body: colour };
  }

  /** The longest rival is worth finding: it leaves the most food. */
  override markers({ palette }: Frame): Marker[] {
    const leader = this.#soleLeader();
    return leader?.number ? [{ ...leader, colour: palette.prize }] : [];
  }

  /** Any body that crosses a square crosses its diagonal. Plain food would only clutter the map. */
  override mapColour(palette: Palette, x: number, y: number, cells: number): string {
    const { board } = this;
    for (let along = 0; along < Math.min(cells, MAX_DIAGONAL); along++) {
      const cell = board.contains(x + along, y + along) ? board.at(x + along, y + along) : 0;
      if (cell >= Cell.Body) return this.skin(palette, skinOf(cell)).body;
      if (cell === Cell.Remains) return palette.prize;
    }
    return palette.field;
  }

  override paintCell(frame: Frame, x: number, y: number, cell: number): void {
    super.paintCell(frame, x, y, cell);
    if (cell === Cell.Remains) drawRemains(frame);
  }

  override paintHead(frame: Frame, head: Head & DrawnHead): void {
    const { x, y, way, skin, colour, place } = head;
    const { context } = frame;
    drawAt(context, x, y, 1, () => {
      context.rotate(angleOf(way));
      if (place.stride === Pace.Boost) drawBoost(frame);
      if (skin === 0) drawRing(frame);
      else drawRivalHead(frame, skin, colour);
    });
    if (skin === 0) drawHead(frame, head);
    const leader = this.#soleLeader();
    if (leader?.x === place.x && leader.y === place.y) {
      drawAt(context, x, y, 1, () => drawCrown(frame));
    }
  }

  /** Nobody leads while the lead is shared, as at the start. */
  #soleLeader(): Leader | undefined {
    const { scene } = this;
    if (scene.figure(ArenaFigure.LeaderCount) < 2) return;
    const first = leaderAt(scene, 0);
    return first.length > leaderAt(scene, 1).length ? first : undefined;
  }
}
