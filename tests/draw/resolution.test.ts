import { expect, test } from "vitest";
import { AdaptiveResolution, resolutionSteps } from "../../web/draw/resolution.ts";

/** Plays on a simulated device, and returns each change as [second, share]. */
function changes(seconds, rateOf, pixelRatio = 2) {
  const resolution = new AdaptiveResolution(pixelRatio);
  const seen = [];
  for (let ms = 0; ms < 1000 * seconds; ms += 1000 / rateOf(resolution.share, ms / 1000)) {
    if (resolution.noteFrame(ms)) seen.push([Math.round(ms / 1000), resolution.share]);
  }
  return seen;
}

const sharesOf = (seen) => seen.map(([, share]) => share);

test("a device that keeps up stays sharp, also through a hiccup or a pause", () => {
  expect(changes(60, () => 60)).toEqual([]);
  expect(changes(60, () => 144)).toEqual([]);
  expect(changes(10, (_, second) => second < 0.3 ? 10 : 60)).toEqual([]);
  expect(changes(10, (_, second) => second > 2 && second < 6 ? 1 : 60)).toEqual([]);
});

test("a device that is a little slow goes down one step, and a crawling one two at once", () => {
  expect(changes(5, (share) => share === 1 ? 45 : 60)).toEqual([[1, 0.75]]);
  expect(changes(5, (share) => share === 1 ? 25 : 60)).toEqual([[1, 0.5]]);
});

test("a slow device goes down as far as it must, and tries again ever more rarely", () => {
  const seen = changes(120, (share) => Math.min(60, 25 / share ** 2));
  expect(seen[0]).toEqual([1, 0.5]);
  const tries = seen.filter(([, share]) => share === 0.75).map(([second]) => second);
  expect(tries).toEqual([9, 26, 59]);
  expect(seen.at(-1)[1]).toBe(0.5);
});

test("once the load has passed, the picture is sharp again", () => {
  const seen = changes(30, (share, second) => second < 5 ? Math.min(60, 25 / share ** 2) : 60);
  expect(sharesOf(seen)).toEqual([0.5, 0.75, 1]);
});

test("where fewer pixels gain nothing, as at 30 Hz on battery, it goes back and stays", () => {
  expect(sharesOf(changes(120, () => 30))).toEqual([0.75, 0.5, 0.35, 1]);
});

test("a screen of 48 or 50 Hz stays sharp, but one of 60 Hz that drops as many frames does not", () => {
  expect([48, 50].map((hertz) => changes(60, () => hertz))).toEqual([[], []]);
  let frames = 0;
  expect(sharesOf(changes(2, () => frames++ % 5 ? 60 : 30))[0]).toBe(0.75);
});

test("hiccups that come long after each other do not make it wait ever longer", () => {
  const seen = changes(200, (_share, second) => second % 40 < 1.3 ? 20 : 60);
  const waits = seen.flatMap(([second, share], at) => share === 1 ? second - seen[at - 1][0] : []);
  expect(waits).toHaveLength(5);
  expect(Math.max(...waits)).toBeLessThan(11);
});

test("no screen gets much less than a pixel for each CSS pixel", () => {
  expect([0.5, 1, 2].map(resolutionSteps)).toEqual([[1], [1, 0.75], [1, 0.75, 0.5, 0.35]]);
});

test("a device that is slow even with the fewest pixels keeps them", () => {
  expect(sharesOf(changes(60, () => 20))).toEqual([0.5, 0.35]);
  let frames = 0;
  const unevenThirty = () => frames++ % 2 ? 60 : 20;
  expect(sharesOf(changes(60, unevenThirty))).toEqual([0.5, 0.35]);
});
