import { LevelField } from "../../../core-as/games/trial/abi.ts";
import { HEADINGS } from "../../engine/binding/inputs.ts";
import { bitsOf } from "../../engine/binding/options.ts";
import { readLevel } from "../../engine/binding/tiles/read_level.ts";
import { cellOf, MAP_SYMBOLS, START, TWISTS } from "../../engine/binding/tiles/symbols.ts";

/** A level as the core takes it. */
export function levelBytes(text: string): Uint8Array {
  const level = readLevel(text);
  const map = level.rows.join("");
  const [width, start] = [level.rows[0].length, map.indexOf(START)];
  const bytes = new Uint8Array(4 * LevelField.Count + map.length);
  const fields = new Int32Array(bytes.buffer, 0, LevelField.Count);
  fields[LevelField.Width] = width;
  fields[LevelField.Height] = level.rows.length;
  fields[LevelField.StartX] = start % width;
  fields[LevelField.StartY] = start / width;
  fields[LevelField.Heading] = HEADINGS.indexOf(level.heading);
  fields[LevelField.Length] = level.length;
  fields[LevelField.Growth] = level.growth;
  fields[LevelField.IntervalMs] = level.ms;
  fields[LevelField.LimitMs] = 1000 * level.limit;
  fields[LevelField.Beat] = level.beat;
  fields[LevelField.Twists] = bitsOf(level.twists, TWISTS);
  fields[LevelField.Foods] = map.length - map.replaceAll("*", "").length;
  const cells = new Uint8Array(128);
  for (const symbol of MAP_SYMBOLS) cells[symbol.charCodeAt(0)] = cellOf(symbol);
  for (let place = 0; place < map.length; place++) {
    bytes[fields.byteLength + place] = cells[map.charCodeAt(place)];
  }
  return bytes;
}
