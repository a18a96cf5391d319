import { expect, test } from "vitest";
import { fitForSharing, SHARED_REPLAY_LIMITS } from "../../web/scores/api.ts";

function hurriedGame(steps) {
  const early = Array.from({ length: steps }, (_, step) => `${step + 1}@33`).join(" ");
  return { steps, inputs: `${steps}.`, early };
}

test("a replay that the server takes is sent whole", () => {
  const replay = hurriedGame(20_000);
  expect(fitForSharing(replay)).toBe(replay);
});

test("twenty minutes of hurrying cost a game its timing, not its place on the board", () => {
  expect(fitForSharing(hurriedGame(36_000))).toEqual({ steps: 36_000, inputs: "36000." });
});

test("a game with too many steps or inputs cannot be sent", () => {
  const { steps, bytes } = SHARED_REPLAY_LIMITS;
  expect(fitForSharing({ steps: steps + 1, inputs: `${steps + 1}.` })).toBeUndefined();
  expect(fitForSharing({ steps: bytes, inputs: "UR".repeat(bytes / 2) })).toBeUndefined();
});
