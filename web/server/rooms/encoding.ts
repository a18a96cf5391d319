import { Buffer } from "node:buffer";
import type { ToPage } from "../../rooms/protocol.ts";

/** A message's JSON in one or more fragments, which a WebSocket joins again. */
export type Encoded = readonly Uint8Array[];

/** A level, which may be megabytes long, and goes to everyone. So it is encoded once, and shared. */
export interface LongText {
  readonly text: string;
  readonly json: Uint8Array;
}

/** No name or option can hold a control character. */
const PLACEHOLDER = "\0";

export function longTextOf(text: string): LongText {
  return { text, json: Buffer.from(JSON.stringify(text)) };
}

export function encode(message: ToPage, long?: LongText): Encoded {
  if (!long) return [Buffer.from(JSON.stringify(message))];
  return JSON.stringify(message, (_, value) => value === long.text ? PLACEHOLDER : value)
    .split(JSON.stringify(PLACEHOLDER))
    .flatMap((part, place) => place > 0 ? [long.json, Buffer.from(part)] : Buffer.from(part));
}
