import type { OptionValue } from "../../engine/binding/options.ts";
import { includesOptions, type MenuRow, menuRows } from "../../engine/menu.ts";
import type { Setup } from "../../engine/setup.ts";
import { formatNumber } from "../format.ts";
import type { GameTexts } from "../game/view.ts";

/** A set of flags reads "Wrap + Dark". */
export function valueLabel(texts: GameTexts, name: string, value: OptionValue): string {
  const { values, describe } = texts.options[name];
  if (describe) return describe(String(value));
  return String(value).split(",").map((each) => values?.[each] ?? formatNumber(Number(each)))
    .join(" + ");
}

/** The words on one button of a menu's row. */
export function choiceLabel(texts: GameTexts, { name, choices }: MenuRow, place: number): string {
  return valueLabel(texts, name, name === "preset" ? place : choices[place][name]);
}

/** A setup's options in a few words: "Level 6 · Wrap". */
export function describeOptions(texts: GameTexts, { mode, options }: Setup): string {
  return menuRows(mode).flatMap((row) => {
    const place = row.choices.findIndex((choice) => includesOptions(options, choice));
    if (row.name === "preset" && place >= 0) {
      const label = choiceLabel(texts, row, place);
      return texts.options.preset.brief?.(label) ?? label;
    }
    return Object.keys(row.choices[0]).filter((name) => name in options).map((name) => {
      const { label, values, brief } = texts.options[name];
      const value = valueLabel(texts, name, options[name]);
      return brief?.(value) ?? (values ? value : `${label} ${value}`);
    });
  }).join(" · ");
}
