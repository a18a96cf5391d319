import { expect, onTestFinished, test } from "vitest";
import { EventKind } from "../../core-as/abi/event.ts";
import { checkSetup } from "../../web/engine/mod.ts";
import { followEvents } from "../../web/ui/game/event_feed.ts";
import { Match } from "../../web/ui/game/match.ts";
import { greedyInput } from "../support/players.ts";

test("each event is told once, and none from before a jump or outside the follower's time", async () => {
  const match = await Match.open({ ...checkSetup("classic", { walls: true }), seed: 1 });
  onTestFinished(() => match.close());
  function eat(move = (input) => match.steer(input, 0)) {
    const { score } = match.game;
    while (match.game.score <= score) move(greedyInput(match.game.state()));
  }
  await match.restart();
  eat();

  const told = [];
  const lifetime = new AbortController();
  followEvents(match, {
    onJump: () => told.push("jump"),
    onSteps: (events) => told.push(...events.map(({ kind }) => EventKind[kind])),
  }, lifetime.signal);
  eat();
  await match.resume(match.interrupted());
  await match.restart();
  eat();
  lifetime.abort();
  eat();
  expect(told.filter((each) => each !== "NearMiss")).toEqual([
    "jump",
    "Ate",
    "jump",
    "jump",
    "Ate",
  ]);
});
