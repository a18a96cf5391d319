import { expect, test } from "vitest";
import { fitForSharing, SHARED_REPLAY_LIMITS } from "../../web/scores/api.ts";

function gameOfEarlySteps(steps) {
  const early = Array.from({ length: steps }, (_, step) => `${step + 1}@33`).join(" ");
  return { steps, inputs: `${steps}.`, early };
}

test("a replay that the server takes is sent whole", () => {
  const replay = gameOfEarlySteps(20_000);
  expect(fitForSharing(replay)).toBe(replay);
});

test("twenty minutes of early steps cost a game its timing, not its place on the leaderboard", () => {
  expect(fitForSharing(gameOfEarlySteps(36_000))).toEqual({ steps: 36_000, inputs: "36000." });
});

test("a game with too many steps or inputs cannot be sent", () => {
  const { steps, bytes } = SHARED_REPLAY_LIMITS;
  expect(fitForSharing({ steps: steps + 1, inputs: `${steps + 1}.` })).toBeUndefined();
  expect(fitForSharing({ steps: bytes, inputs: "UR".repeat(bytes / 2) })).toBeUndefined();
});
