import * as v from "valibot";
import { quote } from "../../engine/binding/errors.ts";
import { BOOSTING_INPUTS } from "../../engine/binding/inputs.ts";
import { PROTOCOL_VERSION, type ToServer } from "../../rooms/protocol.ts";
import { isKey } from "../../scores/api.ts";
import { RoomError } from "./room_error.ts";

/** What a page may send, with a host's game still to be checked. */
export type Message = Exclude<ToServer, { type: "choose" }> | { type: "choose"; game: unknown };
export type MessageOf<Type> = Extract<Message, { type: Type }>;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const key = v.optional(v.custom<string>(isKey));

const MESSAGE = v.variant("type", [
  v.object({
    type: v.literal("hello"),
    version: count,
    name: v.optional(v.string()),
    playerKey: key,
    hostKey: key,
  }),
  v.object({ type: v.literal("ping"), sentAtMs: v.pipe(v.number(), v.finite()) }),
  v.object({
    type: v.literal("input"),
    round: count,
    step: count,
    input: v.picklist(BOOSTING_INPUTS),
  }),
  v.object({
    type: v.literal("played"),
    round: count,
    try: count,
    from: count,
    inputs: v.string(),
  }),
  v.object({ type: v.picklist(["catch-up", "leave", "start", "stop"]) }),
  v.object({ type: v.literal("choose"), game: v.unknown() }),
  v.object({ type: v.literal("lock"), locked: v.boolean() }),
  v.object({ type: v.literal("remove"), player: count }),
]);

export function readMessage(text: string): Message {
  let value;
  try {
    value = JSON.parse(text);
  } catch {
    throw new RoomError("bad-message", "the message is not JSON");
  }
  // First, as another version's hello may differ in any other way.
  if (value?.type === "hello" && value.version !== PROTOCOL_VERSION) {
    const found = `the protocol's version is ${quote(value.version)}`;
    throw new RoomError("version", `${found}; this server speaks ${PROTOCOL_VERSION}, so reload`);
  }
  const result = v.safeParse(MESSAGE, value, { abortEarly: true });
  if (result.success) return result.output;
  // The value is not repeated, as it may be a key.
  const field = v.getDotPath(result.issues[0]) ?? "type";
  throw new RoomError("bad-message", `the message's ${field} is missing or not allowed`);
}
