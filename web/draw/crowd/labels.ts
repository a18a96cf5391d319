import type { Stamp } from "../world/mod.ts";

/** Browsers round or refuse tiny font sizes, so text is set at this size and scaled. */
const FONT_PX = 32;

/** Outlined words, `size` cells high, that can be read on any ground or snake. */
export function label(text: string, size: number, tint: "eye" | "cheer" = "eye"): Stamp {
  const ems = /^[ -~]*$/.test(text) ? 0.8 * text.length : text.length;
  const widestPx = FONT_PX * (ems + 0.25);
  return {
    width: size * (ems + 0.5),
    height: size * 1.5,
    paint({ context, palette }): void {
      context.scale(size / FONT_PX, size / FONT_PX);
      context.font = `800 ${FONT_PX}px ${palette.font}`;
      context.textAlign = "center";
      context.lineJoin = "round";
      context.lineWidth = FONT_PX / 4;
      context.strokeStyle = palette.pupil;
      context.fillStyle = palette.own(tint);
      context.strokeText(text, 0, FONT_PX / 3, widestPx);
      context.fillText(text, 0, FONT_PX / 3, widestPx);
    },
  };
}
