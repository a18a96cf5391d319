import { expect, test } from "vitest";
import { EventKind } from "../../../core-as/abi/event.ts";
import { TUNES } from "../../../web/ui/sound/tunes.ts";
import { MAX_VOICES, Voices } from "../../../web/ui/sound/voices.ts";

const MEAL = TUNES[EventKind.Ate];

function deliveries(tune, timesMs) {
  const voices = new Voices();
  return timesMs.map((atMs) => voices.admit(tune, atMs)).filter(Boolean);
}

const every = (gapMs, count) => Array.from({ length: count }, (_, place) => place * gapMs);

test("a run of meals climbs an octave and no further, and starts over after a rest", () => {
  expect(deliveries(MEAL, [...every(1000, 10), 20_000]).map(({ semitones }) => semitones))
    .toEqual([0, 2, 4, 7, 9, 12, 9, 7, 9, 12, 0]);
});

test("125 meals a second make 13 sounds, all but the first of them soft", () => {
  expect(deliveries(MEAL, every(8, 125)).map(({ gain }) => gain))
    .toEqual([1, ...Array(12).fill(0.45)]);
});

test("only an ending sounds while all voices are taken", () => {
  const voices = new Voices();
  const plain = Object.values(TUNES).filter(({ urgent }) => !urgent);
  expect(plain.filter((tune) => voices.admit(tune, 0))).toHaveLength(MAX_VOICES);
  expect(voices.admit(TUNES[EventKind.Goal], 10)).toBeUndefined();
  expect(voices.admit(TUNES[EventKind.Lost], 10)).toEqual({ semitones: 0, gain: 1 });
  expect(voices.admit(TUNES[EventKind.Goal], 500)).toBeDefined();
});
