import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MODES } from "../../web/engine/catalog.ts";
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

/** Whatever is sent is refused in one line, or else is a game whose score is true. */
async function expectSound(site, answer) {
  if (answer.status >= 300) return expectPlainRefusal(answer);
  const stored = await site.request(`api/replays/${answer.body.id}`);
  expect((await verifyReplay(stored.body)).score).toBe(answer.body.score);
}

const anyValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }),
  fc.constantFrom(undefined, -1, 0, 2 ** 32, 1e308, "__proto__", "constructor", ...MODES),
  fc.constantFrom("0000-00-00", "2026-01-01", "9999-12-31", { toString: 1 }, [[]]),
  fc.stringMatching(/^(\d{0,25}[.UDLRTb@ ]){0,9}$/),
);

test("a replay with any value in any field", async () => {
  const site = await startSite();
  const replay = await shortGame(1);
  const field = fc.constantFrom(...Object.keys(replay), "early", "marks", "daily");
  await forAll([field, anyValue], async (name, value) => {
    await expectSound(site, await site.send("Ann", { ...replay, [name]: value }));
  }, 600);
});

test("a submission with bytes changed or cut off", async () => {
  const site = await startSite();
  const whole = new TextEncoder().encode(JSON.stringify({ name: "A", replay: await shortGame(1) }));
  const place = fc.nat(whole.length - 1);
  const changes = fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 2 });
  await forAll([changes, fc.option(place, { freq: 2 })], async (edits, length) => {
    const bytes = whole.slice(0, length ?? whole.length);
    for (const [index, byte] of edits) bytes[index] = byte;
    await expectSound(site, await site.post(bytes));
  }, 300);
});

test("a board with any text in any parameter", async () => {
  const site = await startSite();
  const names = ["mode", "level", "limit", "next", "own", "daily", "revision", "toString"];
  const text = anyValue.map((value) => typeof value === "string" ? value : JSON.stringify(value));
  await forAll([fc.constantFrom(...names), text], async (name, value) => {
    const query = new URLSearchParams({ mode: "classic", [name]: value });
    const answer = await site.request(`api/scores?${query}`);
    if (answer.status === 200) expect(answer.body.entries).toEqual([]);
    else expectPlainRefusal(answer);
  }, 300);
});
