import { Character } from "../../../core-as/abi/crowd.ts";
import { CrowdLook, OUTLINE } from "../../draw/crowd/look.ts";
import { SEAT_PATTERNS, seatColour, seatPattern } from "../../draw/crowd/seats.ts";
import { patternMarks, rivalHead } from "../../draw/crowd/shapes.ts";
import { drawFace, drawPupils } from "../../draw/head.ts";
import type { Palette } from "../../draw/palette.ts";
import { drawAt, strokeRing } from "../../draw/shapes.ts";
import { type Skin, squareStamp, type Stamp, turnedStamps } from "../../draw/world/mod.ts";

const HEAD_SIZE = 1.3;
const RIGHT = 1;
const MARKS = SEAT_PATTERNS.map(patternMarks);

/** By `Character` and `Way`. */
export const RIVAL_HEADS = Array.from(
  { length: Character.Count },
  (_, character) => rivalHead(character, "drab", 0.9),
);

/** Only one's own snake wears a ring. */
export const RING = squareStamp(2.5, ({ context, palette }) => {
  strokeRing(context, palette.pupil, 0.26, 1.08);
  strokeRing(context, palette.eye, 0.14, 1.08);
});

/** A seat's head, by `Way`. */
export function seatHead(seat: number): Stamp[] {
  return turnedStamps(1.9, (frame) => {
    const { context, palette } = frame;
    drawAt(context, 0, 0, HEAD_SIZE + 2 * OUTLINE, () => drawFace(frame, palette.pupil));
    drawAt(context, 0, 0, HEAD_SIZE, () => drawFace(frame, seatColour(palette, seat)));
    drawPupils(frame, { x: 0, y: 0, way: RIGHT, size: HEAD_SIZE, colour: palette.pupil });
  });
}

export function seatSkin(palette: Palette, seat: number, isOwn: boolean): Skin {
  const colour = seatColour(palette, seat);
  return {
    head: colour,
    body: colour,
    shade: isOwn ? palette.ink : palette.pupil,
    rim: isOwn ? 1.5 * OUTLINE : OUTLINE,
    mark: MARKS[seatPattern(seat)],
  };
}

/** Thin, drab and unmarked. */
export function rivalSkin(palette: Palette): Skin {
  const colour = palette.own("drab");
  return { head: colour, body: colour, shade: palette.pupil, rim: 0, radius: 0.29, mark: "" };
}

/** The floor, the food and the maps. A cell does not tell one person from another, so neither does a map. */
export class PartyLook extends CrowdLook {
  override skin(palette: Palette, skin: number): Skin {
    return skin === 0 ? { ...rivalSkin(palette), body: palette.ink } : rivalSkin(palette);
  }
}
