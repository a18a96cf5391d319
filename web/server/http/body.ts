import { Buffer } from "node:buffer";
import { SHARED_REPLAY_LIMITS } from "../../scores/api.ts";
import { Refusal } from "../refusal.ts";

/** The longest replay, with room for its other fields and a name. */
export const MAX_BODY_BYTES = SHARED_REPLAY_LIMITS.bytes + 4096;

const SCORE_BODY = {
  bytes: MAX_BODY_BYTES,
  refusal: new Refusal(
    "replay-too-long",
    "the body is too large; the server takes replays of at most " +
      `${SHARED_REPLAY_LIMITS.bytes} bytes and ${SHARED_REPLAY_LIMITS.steps} steps`,
  ),
};

const UPLOAD_MS = 60_000;

/** How long the rest of too large a body is read and dropped: a client that is cut off sees no refusal. */
const DISCARD_MS = 1000;

/** Reads a request's body, bounded in bytes and in time. */
export async function readBody(
  { body, headers }: Request,
  { bytes, refusal }: typeof SCORE_BODY = SCORE_BODY,
): Promise<Uint8Array> {
  if (!body) return new Uint8Array();
  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;

  /** Reads while `wanted`, for at most `ms`. True if the body came to its end. */
  async function readWhile(wanted: () => boolean, ms: number): Promise<boolean> {
    const late = Promise.withResolvers<never>();
    const timer = setTimeout(late.reject, ms);
    try {
      while (wanted()) {
        const { done, value } = await Promise.race([reader.read(), late.promise]);
        if (done) return true;
        size += value.length;
        if (size <= bytes) chunks.push(value);
      }
      return false;
    } catch {
      return false;
    } finally {
      clearTimeout(timer);
    }
  }

  const fits = (): boolean => Math.max(size, Number(headers.get("Content-Length"))) <= bytes;
  if (await readWhile(fits, UPLOAD_MS)) return new Uint8Array(Buffer.concat(chunks));
  if (fits()) {
    throw new Refusal("request", `the body did not arrive whole within ${UPLOAD_MS / 1000} s`);
  }
  await readWhile(() => true, DISCARD_MS);
  throw refusal;
}
