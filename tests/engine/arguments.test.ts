// No argument of the library is ignored, or replaced by a default, for being wrong.

import { expect, test } from "vitest";
import {
  checkReplay,
  CoilError,
  isOnMenu,
  openGame,
  parseReplay,
  Playback,
  verifyReplay,
} from "../../web/engine/mod.ts";

const game = await openGame("classic", {}, { seed: 1 });
const replay = game.replay();

test.each([
  [() => verifyReplay(replay, { step: 10 }), 'limit is "step"; it must be steps or bytes'],
  [() => verifyReplay(replay, { steps: NaN }), "the limit of steps is NaN"],
  [() => verifyReplay(replay, 10), "limits are 10"],
  [() => verifyReplay(replay, { step: 10 }, undefined), 'limit is "step"'],
  [() => checkReplay(replay, { bytes: "1" }), 'the limit of bytes is "1"'],
  [() => parseReplay(JSON.stringify(replay), { bytes: -1 }), "the limit of bytes is -1"],
  [() => game.replay({ marks: ["lucky"] }), "chosen-seed or practice"],
  [() => game.replay({ marks: "practice" }), "it must be a list"],
  [() => game.replay({ mark: ["practice"] }), 'field is "mark"'],
  [() => game.replay({ daily: "today" }), "YYYY-MM-DD"],
  [() => game.replay("person"), 'fields are "person"'],
  [() => game.headingAfter("up", "north"), 'heading is "north"'],
  [() => game.state(5, 1), "seat is 1; it must be 0"],
  [() => new Playback(game, replay).advance(NaN), "count is NaN"],
  [() => new Playback(game, {}), "format is missing"],
  [() => new Playback(replay, replay), "it must come from openGame"],
  [() => isOnMenu(), "game is missing"],
])("%s is refused", async (call, reason) => {
  const error = await Promise.resolve().then(call).catch((error) => error);
  expect(error).toBeInstanceOf(CoilError);
  expect(error.message).toContain(reason);
});

test("any view of bytes is read, and measured, as its bytes", () => {
  const view = new DataView(new TextEncoder().encode(`x${JSON.stringify(replay)}`).buffer, 1);
  expect(parseReplay(view)).toEqual(replay);
  expect(() => parseReplay(view, { bytes: 10 })).toThrow(`it has ${view.byteLength} bytes`);
});

test("a list's map passes no limits, and a replay passes for its declarations", async () => {
  expect(await Promise.all([replay, replay].map(verifyReplay))).toHaveLength(2);
  expect(game.replay({ ...replay, player: "person" }).player).toBe("person");
});
