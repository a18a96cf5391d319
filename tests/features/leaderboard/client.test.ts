import { afterEach, expect, test, vi } from "vitest";
import { sendScore, TIMEOUT_MS } from "../../../web/features/leaderboard/client.ts";

const RECEIPT = { id: 1, rank: 1, name: "Ada", score: 5, playedAt: "2026-03-02T09:30:00.000Z" };
const PAGE = "<!DOCTYPE html><title>A page</title>";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function outcomeOf(fetch) {
  vi.stubGlobal("fetch", fetch);
  return sendScore({ name: "Ada", replay: {} }).catch((error) => ({ ...error }));
}

const answer = (status, body, headers) => () =>
  new Response(typeof body === "string" ? body : JSON.stringify(body), { status, headers });

test.each([
  ["a receipt", answer(201, RECEIPT), RECEIPT],
  ["a static host's 404", answer(404, PAGE), { outage: "absent" }],
  ["a static host's 405", answer(405, ""), { outage: "absent" }],
  ["a static host's 501", answer(501, PAGE), { outage: "absent" }],
  ["a host that answers everything with its page", answer(200, PAGE), { outage: "absent" }],
  ["another program's JSON", answer(200, { id: 1 }), { outage: "absent" }],
  ["a host's own 404 in JSON", answer(404, { error: "gone", code: "NOT_FOUND" }), {
    outage: "absent",
  }],
  ["a proxy with no server behind it", answer(502, PAGE), { outage: "unreachable" }],
  ["a fault in the server", answer(500, { error: "x", code: "internal" }), {
    outage: "unreachable",
  }],
  ["no network", () => Promise.reject(new TypeError()), { outage: "unreachable" }],
  ["a rate limit", answer(429, "", { "Retry-After": "42" }), {
    outage: "busy",
    retryAfterMs: 42_000,
  }],
  ["a senseless wait", answer(503, "", { "Retry-After": "soon" }), { retryAfterMs: undefined }],
  ["a refusal", answer(410, { error: "x", code: "removed" }), { refusal: { code: "removed" } }],
  ["a newer server's refusal", answer(422, { error: "x", code: "new" }), {
    refusal: { error: "x" },
  }],
  ["a proxy's limit", answer(413, PAGE), { refusal: { code: "replay-too-long" } }],
])("%s is told apart", async (_, fetch, expected) => {
  expect(await outcomeOf(fetch)).toMatchObject(expected);
});

test("Retry-After may be a date", async () => {
  vi.useFakeTimers({ now: Date.parse("2026-03-02T09:30:00Z") });
  const busy = answer(503, PAGE, { "Retry-After": "Mon, 02 Mar 2026 09:32:00 GMT" });
  expect(await outcomeOf(busy)).toMatchObject({ retryAfterMs: 120_000 });
});

test("a server that never answers is given up on", async () => {
  vi.useFakeTimers();
  const outcome = outcomeOf((_, { signal }) => new Promise((_, reject) => signal.onabort = reject));
  vi.advanceTimersByTime(TIMEOUT_MS);
  expect(await outcome).toMatchObject({ outage: "unreachable" });
});
