import { BodyBits } from "../../../core-as/abi/cell.ts";
import { Pace } from "../../../core-as/abi/crowd.ts";
import { ArenaFigure } from "../../../core-as/games/arena/abi.ts";
import { label } from "../../draw/crowd/labels.ts";
import { CrowdLook, OUTLINE } from "../../draw/crowd/look.ts";
import {
  colourNameOf,
  CROWN,
  patternMarks,
  PATTERNS,
  rivalHead,
  STREAKS,
} from "../../draw/crowd/shapes.ts";
import type { Position } from "../../draw/geometry.ts";
import type { Head } from "../../draw/head.ts";
import type { Frame, Projection } from "../../draw/painter.ts";
import type { Palette } from "../../draw/palette.ts";
import { strokeRing } from "../../draw/shapes.ts";
import {
  type DrawnHead,
  type HeadPlace,
  type Marker,
  type Sight,
  type Skin,
  skinOf,
  squareStamp,
  type Stamp,
} from "../../draw/world/mod.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { Glory } from "./glory.ts";
import { type Leader, leadersOf, soleLeader } from "./leaders.ts";
import { familyName, titledNames } from "./names.ts";

const HEAD_SIZE = 1.3;
/** In cells above the head. */
const NAME_HEIGHT = 1.8;
/** In cells, which on a phone make type of about 10 pixels. */
const NAME_SIZE = 0.95;

/** By skin and `Way`. */
const HEADS = Array.from(
  { length: BodyBits.SkinMask + 1 },
  (_, skin) => rivalHead(skin, colourNameOf(skin), HEAD_SIZE),
);
const MARKS = PATTERNS.map(patternMarks);

/** Only this player's snake wears a ring. */
const RING = squareStamp(
  2.2,
  ({ context, palette }) => strokeRing(context, palette.snakeHead, 0.1, 1),
);

interface RivalHead extends HeadPlace {
  readonly name: string;
  readonly tag: Stamp;
}

/** Rivals are read from the cells in sight, so their number costs nothing. */
export class ArenaLook extends CrowdLook {
  /** At the screen's edge, the list could hide the arrow. */
  override readonly arrowReach = 6;
  readonly #tags = new Map<string, Stamp>();
  #rivals: RivalHead[] = [];
  #leader?: Leader;
  #glory!: Glory;
  #round?: number;

  override observe(frame: Frame): void {
    if (frame.round !== this.#round) this.#glory = new Glory(this.scene);
    this.#round = frame.round;
    this.#glory.update(frame, this.#nameAt);
  }

  override rivalHeads(sight: Sight): HeadPlace[] {
    const { scene } = this;
    const boosters = scene.list(ArenaFigure.Boosters, scene.figure(ArenaFigure.BoosterCount));
    const leaders = leadersOf(scene);
    this.#rivals = [];
    for (const place of sight.bodies) {
      const cell = sight.cells[place];
      if (!(cell & BodyBits.Head) || skinOf(cell) === 0) continue;
      const { x, y } = sight.pointOf(place);
      const rank = leaders.findIndex((leader) => leader.x === x && leader.y === y);
      const name = rank < 0 ? familyName(skinOf(cell)) : titledNames(leaders)[rank];
      if (!this.#tags.has(name)) this.#tags.set(name, label(name, NAME_SIZE));
      const stride = boosters.includes(y << 16 | x) ? Pace.Boost : Pace.Plain;
      this.#rivals.push({ x, y, stride, name, tag: this.#tags.get(name)! });
    }
    return this.#rivals;
  }

  override stride(scene: Scene): number {
    return scene.figure(ArenaFigure.Pace);
  }

  override skin(palette: Palette, skin: number): Skin {
    if (skin === 0) {
      const shade = this.#glory.isOn ? palette.prize : palette.pupil;
      return {
        ...super.skin(palette, skin),
        shade,
        rim: this.#glory.isOn ? 2.5 * OUTLINE : OUTLINE,
      };
    }
    const colour = palette.own(colourNameOf(skin));
    const mark = MARKS[skin % MARKS.length];
    return { head: colour, body: colour, shade: palette.pupil, rim: OUTLINE, mark };
  }

  /** The longest rival is worth finding: it leaves the most food. */
  override markers({ palette }: Frame): Marker[] {
    const leader = this.#leader = soleLeader(this.scene);
    return leader?.number ? [{ x: leader.x, y: leader.y, colour: palette.prize }] : [];
  }

  override paintUnderSnakes(frame: Frame, sight: Sight): void {
    if (this.#glory.isOn) this.stamps.inCells(() => this.#glory.drawRays(frame));
    super.paintUnderSnakes(frame, sight);
  }

  override paintHead(frame: Frame, head: Head & DrawnHead): void {
    const { stamps } = this;
    const { x, y, way, skin, place } = head;
    if (place.stride === Pace.Boost) stamps.put(STREAKS[way], head);
    if (skin === 0) {
      stamps.put(RING, head);
      super.paintHead(frame, head);
    } else {
      stamps.put(HEADS[skin][way], head);
      // A menu's picture is too small for words.
      if (!frame.still) stamps.put((place as RivalHead).tag, { x, y: y - NAME_HEIGHT });
    }
    if (this.#leader?.x === place.x && this.#leader.y === place.y) stamps.put(CROWN, head);
  }

  override paintOverSnakes(frame: Frame, projection: Projection): void {
    if (this.#glory.isOn) this.#glory.drawWords(frame, this.stamps, projection);
  }

  /** A boosting rival may have moved a cell before it fell. */
  readonly #nameAt = ({ x, y }: Position): string | undefined => {
    const within = (cells: number): RivalHead | undefined =>
      this.#rivals.find((head) => Math.abs(head.x - x) + Math.abs(head.y - y) <= cells);
    return (within(0) ?? within(1))?.name;
  };
}
