import { expect, test } from "vitest";
import { Scheduler } from "../../../web/server/rooms/scheduler.ts";

test("tasks run in the order of their times, never early, and whatever others throw", async () => {
  const events = [];
  const scheduler = new Scheduler(({ message }) => events.push(message));
  const nowMs = performance.now();
  for (const ms of [30, -5, 10, 20]) {
    scheduler.at(nowMs + ms, () => events.push(performance.now() >= nowMs + ms ? ms : "early"));
  }
  scheduler.at(nowMs + 15, () => events.push("cancelled"))();
  scheduler.at(nowMs + 10, () => {
    throw new Error("fault");
  });
  await new Promise((resolve) => scheduler.at(nowMs + 40, resolve));
  expect(events).toEqual([-5, 10, "fault", 20, 30]);
});

test("work that never rests holds up neither tasks, other work, nor the rest of the server", async () => {
  const scheduler = new Scheduler(expect.unreachable);
  const done = new Set();
  function* untilOthersAreDone() {
    while (done.size < 3) yield 0;
  }
  const heavy = scheduler.inTurns(untilOthersAreDone());
  scheduler.after(10, () => done.add("task"));
  scheduler.turn().then(() => done.add("work"));
  Deno.stat(".").then(() => done.add("input"));
  await heavy;
  expect([...done].sort()).toEqual(["input", "task", "work"]);
});
