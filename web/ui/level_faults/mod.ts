import { LEVEL_LIMITS } from "../../engine/binding/tiles/level.ts";
import { LevelFault } from "../../engine/binding/tiles/read_level.ts";
import { MAP_SYMBOLS } from "../../engine/binding/tiles/symbols.ts";
import { formatNumber } from "../format.ts";
import { describeAllowed } from "../options/refusal_words.ts";
import { LinkRefusal } from "../packed_text.ts";
import { levelFaultTexts } from "./texts.ts";

/** What is wrong, without where. */
export function faultWords({ kind, found, allowed }: LevelFault): string {
  const { faults } = levelFaultTexts.value;
  const { nameLength, leastSide, mostSide } = LEVEL_LIMITS;
  switch (kind) {
    case "name":
      return faults.name(nameLength);
    case "size":
      return faults.size(leastSide, formatNumber(mostSide));
    case "tile":
      return faults.tile(found, MAP_SYMBOLS);
    default:
      return faults[kind](found, describeAllowed(allowed));
  }
}

/** A fault in a level or in its link, in the player's language. Undefined for any other error. */
export function describeLevelFault(error: unknown): string | undefined {
  const texts = levelFaultTexts.value;
  if (error instanceof LinkRefusal) return texts.links[error.reason];
  if (error instanceof LevelFault) return texts.at(error.line, error.column, faultWords(error));
  return undefined;
}
