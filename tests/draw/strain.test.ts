import { expect, test } from "vitest";
import { Strain } from "../../web/draw/strain.ts";

const [TIMELY, LATE] = [1000 / 60, 1000 / 30];

function breaks(pattern) {
  const strain = new Strain();
  let timeMs = 0;
  return Array.from({ length: 600 }, (_, frame) => timeMs += pattern[frame % pattern.length])
    .some((at) => strain.noteFrame(at));
}

test.each([
  ["a steady 60 Hz", [TIMELY], false],
  ["a steady 30 Hz", [LATE], false],
  ["a late frame every second", [...Array(59).fill(TIMELY), LATE], false],
  ["stalls", [TIMELY, 500], false],
  ["one late frame in ten", [...Array(9).fill(TIMELY), LATE], true],
  ["a steady 20 Hz", [50], true],
])("%s", (_name, pattern, expected) => {
  expect(breaks(pattern)).toBe(expected);
});
