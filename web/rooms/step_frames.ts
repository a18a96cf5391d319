// One step of Party as the server sends it: the step's number and the low half of the hash after it,
// 32 bits each, and then a seat and an input's code, a byte each, wherever the guess would be wrong.

import { Input } from "../../core-as/abi/input.ts";

const HEADER_BYTES = 8;

/** Turns one step's inputs into the guess for the next: all go straight on, and whoever boosted still does. */
export function guessNext(codes: Uint8Array): void {
  for (let seat = 0; seat < codes.length; seat++) codes[seat] &= Input.Boost;
}

export function shortHash(hash: string): number {
  return parseInt(hash.slice(8), 16);
}

export function writeStepFrame(
  step: number,
  hash: string,
  codes: Uint8Array,
  guess: Uint8Array,
): Uint8Array {
  const bytes = new Array<number>(HEADER_BYTES).fill(0);
  codes.forEach((code, seat) => code !== guess[seat] && bytes.push(seat, code));
  const frame = Uint8Array.from(bytes);
  const header = new DataView(frame.buffer);
  header.setUint32(0, step);
  header.setUint32(4, shortHash(hash));
  return frame;
}

/** Corrects a guess into the step's inputs. */
export function readStepFrame(
  frame: Uint8Array,
  guess: Uint8Array,
): { step: number; shortHash: number } {
  for (let at = HEADER_BYTES; at + 1 < frame.length; at += 2) guess[frame[at]] = frame[at + 1];
  const header = new DataView(frame.buffer, frame.byteOffset);
  return { step: header.getUint32(0), shortHash: header.getUint32(4) };
}
