// The options of the open game, as the binding left them: numbers, and the bytes of one text.

import { Capacity } from "../abi/buffers";
import { fold } from "./hash";
import { claim } from "./memory";

export const OPTIONS = memory.data(Capacity.Options * 4, 4);

let textAt: usize = 0;
let textBytes: i32 = 0;

/** A number; a word's place in its list; a bit for each flag of a set; or the length of a text's bytes. */
export function option(place: i32): i32 {
  return load<i32>(OPTIONS + place * 4);
}

/** The address of the bytes of the game's text option. Unlike other tables, constructors may read it. */
export function optionText(): usize {
  return textAt;
}

export function claimOptionText(bytes: i32): usize {
  textBytes = bytes;
  return (textAt = claim(bytes));
}

export function foldOptions(): void {
  for (let place = 0; place < Capacity.Options; place++) {
    if (option(place) != 0) fold(((<i64>place) << 32) | option(place));
  }
  // A claim is padded with zeros, so the last word is whole.
  for (let offset = 0; offset < textBytes; offset += 8) fold(load<i64>(textAt + offset));
}
