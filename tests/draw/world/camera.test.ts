import { expect, test } from "vitest";
import { Way } from "../../../core-as/abi/input.ts";
import { Camera, fairSize } from "../../../web/draw/world/camera.ts";

/** The camera's x in each frame, counting laps, while the head runs right for three seconds. */
function run(board, frameMs, intervalMs) {
  const camera = new Camera(board);
  camera.follow({ x: 0, y: 0 }, Way.Right, Infinity, intervalMs);
  return Array.from({ length: 3000 / frameMs }, (_, frame) => {
    const x = (frame + 1) * frameMs / intervalMs % board.width;
    camera.follow({ x, y: 0 }, Way.Right, frameMs, intervalMs);
    return camera.x.centre + camera.x.laps;
  });
}

const WALLED = { width: 10_000, height: 100, wraps: false };

test.each([1, 60, 1000])("at %i ms a step, the camera keeps a few cells ahead", (intervalMs) => {
  for (const frameMs of [5, 30]) {
    const lead = run(WALLED, frameMs, intervalMs).at(-1) - 3000 / intervalMs;
    expect(lead).toSatisfy((cells) => cells > 3 && cells <= 5.5);
  }
});

test("crossing an edge that wraps does not jolt the camera", () => {
  const rounded = (centres) => centres.map((centre) => centre.toFixed(6));
  expect(rounded(run({ width: 20, height: 100, wraps: true }, 15, 60)))
    .toEqual(rounded(run(WALLED, 15, 60)));
});

test("the canvas fills its room up to a shape of 16 : 9, either way up", () => {
  expect(fairSize({ width: 800, height: 600 })).toEqual({ width: 800, height: 600 });
  expect(fairSize({ width: 3000, height: 900 })).toEqual({ width: 1600, height: 900 });
  expect(fairSize({ width: 360, height: 900 })).toEqual({ width: 360, height: 640 });
});
