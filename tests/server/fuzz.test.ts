import { isDeepStrictEqual } from "node:util";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MODES } from "../../web/engine/catalog.ts";
import { parseReplay } from "../../web/engine/replay/parse.ts";
import { verifyReplay } from "../../web/engine/replay/verify.ts";
import { ERROR_STATUSES } from "../../web/scores/api.ts";
import { forAll } from "../support/property.ts";
import { startSite } from "./client.ts";
import { shortGame } from "./games.ts";

function expectPlainRefusal({ status, body }) {
  expect(status).toBeLessThan(500);
  expect(status).toBe(ERROR_STATUSES[body.code]);
  expect(body.error).toMatch(/^\P{Cc}{1,400}$/u);
}

/** What the library makes of a replay, without the server: its true form, or nothing if it is false. */
async function provedAlone(replay) {
  try {
    return (await verifyReplay(parseReplay(JSON.stringify(replay)))).replay;
  } catch {
    return undefined;
  }
}

/**
 * Sends bodies to a server. One whose replay still proves `original` under a plain name must be
 * accepted, one whose replay is false must be refused in one line, and both must have occurred.
 */
async function judgeFor(original) {
  const site = await startSite();
  const seen = { true: 0, false: 0 };
  async function judge(bytes) {
    const answer = await site.post(bytes);
    const { name, replay } = await new Response(bytes).json().catch(() => undefined) ?? {};
    const proved = await provedAlone(replay);
    if (!proved) {
      seen.false++;
      return expectPlainRefusal(answer);
    }
    if (isDeepStrictEqual(proved, original) && /^[!-~]+$/.test(name ?? "")) {
      seen.true++;
      expect(answer.status).toBeOneOf([200, 201]);
    }
    if (answer.status >= 300) return expectPlainRefusal(answer);
    const stored = await site.request(`api/replays/${answer.body.id}`);
    expect([answer.body.score, (await verifyReplay(stored.body)).score])
      .toEqual([proved.score, proved.score]);
  }
  return {
    judge,
    expectBothKinds: () => expect(Math.min(seen.true, seen.false)).toBeGreaterThan(10),
  };
}

const anyValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }),
  fc.constantFrom(undefined, -1, 0, 2 ** 32, 1e308, "__proto__", "constructor", ...MODES),
  fc.constantFrom("0000-00-00", "2026-01-01", "9999-12-31", { toString: 1 }, [[]]),
  fc.stringMatching(/^(\d{0,25}[.UDLRTb@ ]){0,9}$/),
);

test("a replay with any value in any field", async () => {
  const replay = await shortGame(1);
  const { judge, expectBothKinds } = await judgeFor(replay);
  const field = fc.constantFrom(...Object.keys(replay), "early", "marks", "daily", "unknown");
  await forAll([field, anyValue], async (name, value) => {
    await judge(JSON.stringify({ name: "Ann", replay: { ...replay, [name]: value } }));
  }, 600);
  expectBothKinds();
});

test("a submission with bytes changed or cut off", async () => {
  const replay = await shortGame(1);
  const { judge, expectBothKinds } = await judgeFor(replay);
  const whole = new TextEncoder().encode(JSON.stringify({ name: "A", replay }));
  const place = fc.nat(whole.length - 1);
  const changes = fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 2 });
  await forAll([changes, fc.option(place, { freq: 2 })], async (edits, length) => {
    const bytes = whole.slice(0, length ?? whole.length);
    for (const [index, byte] of edits) bytes[index] = byte;
    await judge(bytes);
  }, 300);
  expectBothKinds();
});

/** For each parameter, exactly the texts that the docs allow beside `mode=classic`. */
const ALLOWED = {
  mode: (text) => MODES.includes(text),
  level: (text) => /^0*[1-9]$/.test(text),
  limit: (text) => /^\d+$/.test(text) && text >= 1 && text <= 100,
  next: (text) => /^\d{1,15}-\d{1,15}$/.test(text),
  own: (text) => /^\d{1,15}(,\d{1,15})*$/.test(text),
  daily: (text) => text === "2026-01-01",
  revision: (text) => /^0*1$/.test(text),
  toString: () => false,
};

test("a leaderboard is read with any allowed text in a parameter, and with no other", async () => {
  const site = await startSite();
  const text = fc.oneof(
    anyValue.map((value) => typeof value === "string" ? value : `${JSON.stringify(value)}`),
    fc.constantFrom("1", "9", "100", "101", "3-1", "1,2", "2026-01-01", "orbs"),
  );
  const statuses = new Set();
  await forAll([fc.constantFrom(...Object.keys(ALLOWED)), text], async (name, value) => {
    const query = new URLSearchParams({ mode: "classic", [name]: value });
    const answer = await site.request(`api/scores?${query}`);
    statuses.add(answer.status);
    if (!ALLOWED[name](value)) expectPlainRefusal(answer);
    else expect(answer).toMatchObject({ status: 200, body: { entries: [], total: 0 } });
  }, 300);
  expect(statuses).toEqual(new Set([200, 400]));
});
