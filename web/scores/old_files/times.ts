import { twoDigits } from "./dates.ts";

// In lower case, without dots and spaces: "a. m." is "am".
const MORNING = ["am", "上午", "午前", "오전", "πμ", "sa", "öö", "vm", "pg", "ص"];
const AFTERNOON = ["pm", "下午", "午後", "오후", "μμ", "ch", "ös", "nm", "ptg", "م"];

const TIME = /^(\D*)(\d\d?)[:.]([0-5]\d)(?:[:.]([0-5]\d))?(\D*)$/;

function hourOfDay(hour: number, marker: string): number | undefined {
  if (hour > 23) return undefined;
  if (marker === "") return hour;
  if (AFTERNOON.includes(marker)) return hour % 12 + 12;
  return MORNING.includes(marker) && hour <= 12 ? hour % 12 : undefined;
}

/** A time as Windows prints it, as `14:05:09`. Midnight is printed as nothing. */
export function readTime(text: string): string | undefined {
  if (text === "") return "00:00:00";
  const match = TIME.exec(text);
  if (!match) return undefined;
  const [, before, hours, minutes, seconds = "00", after] = match;
  const hour = hourOfDay(Number(hours), (before + after).replace(/[. ]/g, "").toLowerCase());
  return hour === undefined ? undefined : `${twoDigits(hour)}:${minutes}:${seconds}`;
}
