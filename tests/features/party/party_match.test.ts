import { expect, onTestFinished, test } from "vitest";
import { EventKind } from "../../../core-as/abi/event.ts";
import { checkSetup, verifyReplay } from "../../../web/engine/mod.ts";
import { COUNTDOWN_BEAT_MS, PartyMatch } from "../../../web/features/party/party_match.ts";
import { followEvents } from "../../../web/ui/game/event_feed.ts";

const COUNTDOWN_MS = 3 * COUNTDOWN_BEAT_MS;

/** Its countdown ends at time 0. */
async function counting(options) {
  const match = await PartyMatch.open({ ...checkSetup("party", options), seed: 1 });
  onTestFinished(() => match.close());
  match.play(-COUNTDOWN_MS);
  return match;
}

function runFrames(match, fromMs, toMs, frameMs = 50) {
  for (let nowMs = fromMs; nowMs <= toMs; nowMs += frameMs) match.advanceTo(nowMs);
}

test.each([7, 16, 240])(
  "with a frame every %i ms, each input lands on its own step",
  async (frameMs) => {
    const match = await counting({ players: 2 });
    const happenings = [
      [199, (atMs) => match.steer(0, "up", atMs)],
      [201, (atMs) => match.steer(1, "down", atMs)],
      [550, (atMs) => match.pause(atMs)],
    ];
    for (let atMs = 0; atMs < 550; atMs += frameMs) {
      happenings.push([atMs, () => match.advanceTo(atMs)]);
    }
    for (const [atMs, happen] of happenings.sort(([a], [b]) => a - b)) happen(atMs);
    expect(match.replay().inputs).toEqual([".U3.", "2.D2."]);
  },
);

test("of the presses in a countdown, the last counts", async () => {
  const match = await counting({ players: 2 });
  for (const heading of ["up", "down", "up", "down"]) match.steer(1, heading, -500);
  expect([match.countdown.value, match.game.steps]).toEqual([1, 0]);
  runFrames(match, 0, 200);
  expect(match.replay().inputs).toEqual(["2.", "D."]);
});

test("a stall pauses the round, which goes on from there after a countdown", async () => {
  const match = await counting({ players: 2 });
  runFrames(match, 0, 250);
  match.advanceTo(900);
  expect([match.phase.value, match.game.steps, match.running]).toEqual(["paused", 2, false]);
  match.play(5000);
  runFrames(match, 5000, 5000 + COUNTDOWN_MS + 50);
  expect([match.phase.value, match.game.steps]).toEqual(["playing", 3]);
});

test("a round ends with a replay that proves every score, and one press starts the next", async () => {
  const match = await counting({ players: 4, rivals: 6, seconds: 20 });
  runFrames(match, 0, 20_000);
  expect(match.phase.value).toBe("over");
  const scores = [...match.game.scores];
  expect(Math.max(...scores)).toBeGreaterThan(0);
  expect((await verifyReplay(match.replay())).scores).toEqual(scores);
  match.play(21_000);
  expect([match.game.steps, match.countdown.value]).toEqual([0, 3]);
});

test.each([[undefined, [0]], [[], []], [[1, 3], [1, 3]]])(
  "a screen that plays the seats %j is told of the events of %j",
  async (seats, told) => {
    const match = await counting({ players: 4, seconds: 10 });
    const { scene, changes, round } = match;
    const died = new Set();
    const lifetime = new AbortController();
    followEvents({ scene, changes, round, audience: seats && { seats } }, {
      onJump() {},
      onSteps: (events) =>
        events.forEach(({ kind, seat }) => kind === EventKind.Died && died.add(seat)),
    }, lifetime.signal);
    runFrames(match, 0, 10_000);
    lifetime.abort();
    expect([...died].sort()).toEqual(told);
  },
);
