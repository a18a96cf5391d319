import { expect, onTestFinished, test, vi } from "vitest";
import { MODES, openGame, verifyReplay } from "../../../web/engine/mod.ts";
import { Racer } from "../../../web/server/rooms/racer.ts";
import { eventually, makeRoom, refusal, startRoom, startRoomSite } from "./visitors.ts";

/** Straight on wins in 3 steps of 10 ms, and `slow` in 5. */
const LEVEL = "ms: 10\nlength: 1\nlimit: 1\n.....\n.S..E\n.....\n";
const [FAST, SLOW, CRASH] = ["3.", "UR2.D", "2U"];
const raceOf = (tries, more) => ({ mode: "trial", options: { level: LEVEL }, tries, ...more });

const played = (inputs, more) => ({ type: "played", round: 1, try: 1, from: 0, inputs, ...more });

async function started(room, ...names) {
  const racers = [];
  for (const name of names) racers.push(await room.join(name));
  await room.start();
  for (const racer of racers) racer.round = (await racer.next("round")).round;
  return racers;
}

test("a race of one try ends when all have finished, with the scores that the server played", async () => {
  const room = await startRoom(raceOf("one"));
  const [ann, ben, cat] = await started(room, "Ann", "Ben", "Cat");
  expect(ben.round).toEqual(ann.round);
  ann.send(played(FAST, { score: 1e6 }));
  cat.send(played(CRASH));
  cat.send(played(FAST, { try: 2 }));
  expect(await cat.next("refused")).toEqual(refusal("bad-message", false, "one try"));
  await eventually(() => expect(ben.named("Ann")).toMatchObject({ score: 970, finished: true }));
  expect(ben.room.phase).toBe("playing");
  ben.send(played(SLOW));
  await ben.until("over");
  const standings = () => [...ben.players.values()].map(({ score, points }) => [score, points]);
  expect(standings()).toEqual([[970, 3], [950, 2], [0, 1]]);

  await room.start();
  await ben.until("playing");
  for (const racer of [ann, ben, cat]) {
    racer.send(played(racer === ann ? SLOW : FAST, { round: 2 }));
  }
  await ben.until("over");
  expect(standings()).toEqual([[950, 4], [970, 4], [970, 3]]);
});

test("the best of any number of tries counts, until the time is up, whatever work one racer has queued", async () => {
  const ENDLESS_TRY = 99;
  const { work } = Racer.prototype;
  const slowed = vi.spyOn(Racer.prototype, "work").mockImplementation(function () {
    slowed.mockClear();
    return this.try === ENDLESS_TRY || work.call(this);
  });
  onTestFinished(() => slowed.mockRestore());
  const limits = { raceSlackMs: 200, raceBacklogMs: 100 };
  const room = await startRoom(raceOf("any", { seconds: 5 }), limits);
  const [ann, slow] = await started(room, "Ann", "Slow");
  slow.send(played(FAST, { try: ENDLESS_TRY }));
  [SLOW, FAST, CRASH].forEach((inputs, place) => ann.send(played(inputs, { try: place + 1 })));
  await ann.until("over");
  expect([...ann.players.values()]).toMatchObject([{ score: 970, points: 1 }, { points: 0 }]);
});

test("a page that comes back is given its try, and may send again what the server has", async () => {
  const room = await startRoom(raceOf("any"));
  const watcher = await room.enter();
  const [ann] = await started(room, "Ann");
  ann.send(played("UR", { try: 2 }));
  expect(await watcher.next("leader")).toMatchObject({ player: 1, from: 0, inputs: "UR" });
  const back = await room.join("Ann");
  const { round } = await back.next("round");
  expect(round).toMatchObject({ try: 2, played: { inputs: "UR", marks: ["chosen-seed"] } });
  await verifyReplay(round.played);

  back.send(played("D", { try: 2, from: 4 }));
  expect((await back.next("round")).round.played.steps).toBe(2);
  back.send(played("R2.D", { try: 2, from: 1 }));
  await eventually(() => expect(back.named("Ann").score).toBe(950));
  expect(await watcher.next("leader")).toMatchObject({ from: 2, inputs: "..D" });
  expect(await (await room.enter()).next("leader")).toMatchObject({ from: 0, inputs: SLOW });
  back.send(played("U", { try: 3 }));
  expect(await watcher.next("leader")).toMatchObject({ from: 0, inputs: "U" });
});

test("inputs that are malformed or ahead of real time are refused, and the page is told where it is", async () => {
  const room = await startRoom({ mode: "sandbox", options: { walls: false, ms: 1000 } });
  const [ann] = await started(room, "Ann");
  ann.send(played("T"));
  expect(await ann.next("refused")).toEqual(refusal("bad-message", false, '"T"'));
  await ann.next("round");
  ann.send(played(`${"9".repeat(400)}.`));
  expect(await ann.next("refused")).toEqual(refusal("too-fast", false, "real time"));
  expect((await ann.next("round")).round.played.steps).toBeLessThan(30);
});

test.each([
  ["sandbox", { walls: false }, 10],
  // Keys bring its steps of 200 ms forward.
  ["classic", { level: 1 }, 40],
])("in a second, all tries of %s together hold so many steps", async (mode, options, most) => {
  const racer = new Racer({ mode, seed: 1, startAtMs: 0, endAtMs: 60_000, slackMs: 0 });
  racer.takeGame(await openGame(mode, options));
  racer.queue(played("4."), 1000);
  racer.queue(played("100.", { try: 2 }), 1000);
  expect(() => {
    while (racer.hasWork) racer.work();
  }).toThrow("real time");
  expect(racer.steps).toBe(most - 4);
  racer.close();
});

test("a racer's waiting inputs are limited, and those that are dropped no longer count", () => {
  const racer = new Racer({ mode: "rush", seed: 1, startAtMs: 0, endAtMs: 60_000, slackMs: 0 });
  const queueLong = () => racer.queue(played("UR".repeat(75_000)), 0);
  queueLong();
  expect(queueLong).toThrow("faster than the server can play them");
  racer.dropWaiting();
  expect(queueLong).not.toThrow();
});

test("every game can be raced", async () => {
  const site = await startRoomSite();
  await Promise.all(
    MODES.filter((mode) => mode !== "party").map(async (mode, number) => {
      const room = await makeRoom(site, { mode }, `GAME${number}`);
      const watcher = await room.enter();
      const [ann] = await started(room, "Ann");
      ann.send(played("3."));
      await watcher.next("leader");
      ann.send({ type: "catch-up" });
      const game = await openGame(mode, {}, { seed: ann.round.seed });
      game.run("none", 3);
      expect((await ann.next("round")).round.played.hash).toBe(game.hash);
      game.close();
    }),
  );
});

test("a level of the largest size reaches players whole, from a request or from the host", async () => {
  const levelOf = (floor) =>
    `${[".S.E", ...Array(1023).fill(floor.repeat(1023) + "#")].join("\n")}\n`;
  const room = await startRoom({ mode: "trial", options: { level: levelOf("#") } });
  const [host, ann] = [await room.host(), await room.join("Ann")];
  expect(ann.room.game.options.level).toHaveLength(1025 * 1024);
  // Pasted from a page, each space is two bytes.
  host.send({
    type: "choose",
    game: { mode: "trial", options: { level: `length: 1\n${levelOf("\u00a0")}` } },
  });
  host.send({ type: "start" });
  await ann.next("round");
  ann.send(played("2."));
  await eventually(() => expect(ann.named("Ann").score).toBe(119_800));
  ann.send({ type: "catch-up" });
  expect((await verifyReplay((await ann.next("round")).round.played)).status).toBe("won");
});
