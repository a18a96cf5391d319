import * as fc from "fast-check";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { seededRandom } from "../../../scripts/players/random.ts";
import { checkReplay, CoilError, MODES } from "../../../web/engine/mod.ts";
import { unpackReplay } from "../../../web/features/replays/link.ts";
import { LINK_LIMITS, packReplay } from "../../../web/ui/packed_replay.ts";
import { LinkRefusal } from "../../../web/ui/packed_text.ts";
import { played } from "../../server/games.ts";
import { randomInputs } from "../../support/players.ts";
import { forAll } from "../../support/property.ts";

const sample = await played("classic", {}, 1, {}, randomInputs("classic", 1, 60));
const link = packReplay(sample);

const packedByZlib = (content) => `v1/${deflateRawSync(content).toString("base64url")}z`;

/** The replay, or the code of its refusal. Any other error fails the test. */
function outcomeOf(text) {
  try {
    return unpackReplay(text);
  } catch (error) {
    if (error instanceof LinkRefusal) return error.reason;
    if (error instanceof CoilError) return error.code;
    throw error;
  }
}

/** Only the form of a replay, with `steps` inputs that barely compress. */
function noisy(steps) {
  const random = seededRandom(1);
  const inputs = Array.from({ length: steps }, () => "URDL."[Math.floor(5 * random())]).join("");
  return { ...sample, inputs, steps };
}

test.each(MODES)(
  "a replay of %s comes back whole from text that is safe in a link",
  async (mode) => {
    const replay = await played(mode, {}, 7, { marks: ["practice"] }, randomInputs(mode, 7, 40));
    const packed = packReplay(replay);
    expect(packed).toMatch(/^v1\/[\w-]+z$/);
    expect(unpackReplay(packed)).toEqual(replay);
  },
);

test("the format is plain deflate in base64url, as another program writes and reads it", () => {
  expect(unpackReplay(packedByZlib(JSON.stringify(sample)))).toEqual(sample);
  expect(JSON.parse(inflateRawSync(Buffer.from(link.slice(3, -1), "base64url")))).toEqual(sample);
});

test("a million steps fit a link; a replay past either limit gets none", () => {
  const long = noisy(1e6);
  expect(unpackReplay(packReplay(long)).inputs === long.inputs).toBe(true);
  expect(packReplay(noisy(1.4e6))).toBeUndefined();
  expect(packReplay({ ...sample, inputs: "U".repeat(LINK_LIMITS.bytes) })).toBeUndefined();
});

test("a small link that would unpack to 100 MB is refused, as is one too long to begin with", () => {
  const bomb = packedByZlib(new Uint8Array(100 * 2 ** 20).fill(32));
  expect(bomb.length).toBeLessThan(LINK_LIMITS.characters);
  expect(outcomeOf(bomb)).toBe("link-too-long");
  expect(outcomeOf(`v1/${"A".repeat(LINK_LIMITS.characters)}z`)).toBe("link-too-long");
});

test("a newer link, a newer replay and something else are each named", () => {
  expect(outcomeOf(link.replace("v1", "v2"))).toBe("link-newer");
  expect(outcomeOf(packedByZlib(JSON.stringify({ ...sample, format: 99 })))).toBe("replay-newer");
  expect(outcomeOf(packedByZlib("[]"))).toBe("replay-unreadable");
});

test("a link cut short anywhere is called damaged, even if it happens to end in the end mark", () => {
  for (let length = 0; length < link.length - 2; length++) {
    expect(outcomeOf(link.slice(0, length))).toBe("link-damaged");
    expect(outcomeOf(`${link.slice(0, length)}z`)).toBe("link-damaged");
  }
});

test("fuzzing: changed links, random bytes and random JSON give a well-formed replay or a refusal", () => {
  const edit = fc.tuple(
    fc.nat(link.length),
    fc.nat(3),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const letter = fc.tuple(fc.nat(link.length), fc.constant(1), fc.stringMatching(/^[\w-]$/));
  const changed = fc.array(fc.oneof(edit, letter), { minLength: 1, maxLength: 3 }).map((edits) =>
    edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), link)
  );
  const bytes = fc.uint8Array({ maxLength: 3000, size: "max" })
    .map((data) => `v1/${Buffer.from(data).toString("base64url")}z`);
  const field = fc.tuple(fc.constantFrom(...Object.keys(sample)), fc.jsonValue())
    .map(([name, value]) => packedByZlib(JSON.stringify({ ...sample, [name]: value })));
  return forAll([fc.oneof(changed, bytes, field)], (text) => {
    const outcome = outcomeOf(text);
    if (typeof outcome === "string") expect(outcome).toMatch(/^(link|replay)-/);
    else expect(checkReplay(outcome)).toEqual(outcome);
  }, 2000);
});
