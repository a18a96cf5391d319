import { expect, onTestFinished, test } from "vitest";
import { startStaticHost } from "../../scripts/browser/static_host.ts";
import { openGame } from "../../web/engine/mod.ts";
import { RoomBot } from "../../web/rooms/bot.ts";
import { RaceSender } from "../../web/rooms/race_sender.ts";
import { lacksRooms, makeRoom, phaseOfRoom, replayOfRoom } from "../../web/rooms/requests.ts";
import { relayTo, startRoom } from "./site.ts";
import { eventually } from "../server/rooms/visitors.ts";

const PARTY = { mode: "party", options: { size: 32, rivals: 4, ms: 40, seconds: 600 } };
const CIRCLE = ["up", "right", "down", "left"];

/** A bot that goes round in circles, and notes its hash at each step. */
function circler(client) {
  const seen = { hashes: [], errors: [] };
  const bot = new RoomBot(client, {
    onStep(game, seat) {
      Object.assign(seen, { game, seat, steps: game.steps }).hashes[game.steps] = game.hash;
      bot.steer(game.steps % 3 ? "none" : CIRCLE[game.steps / 3 % 4]);
    },
    onError: (error) => seen.errors.push(error),
  });
  onTestFinished(() => (bot.close(), expect(seen.errors).toEqual([])));
  return seen;
}

test("players who start, join late, or lose their network without a word all end on the server's hash", async () => {
  const room = await startRoom(PARTY);
  const relay = await relayTo(room.site.url, { roundTripMs: 60, jitterMs: 20, subPath: "/a/b" });
  const far = room.connect({ name: "Far" }, relay.url);
  const bots = [circler(far), circler(room.connect({ name: "Near" }))];
  const qualities = [];
  await room.start("Far", "Near");
  await eventually(() => expect(bots[0].steps).toBeGreaterThan(10));
  const before = { id: far.you.id, seat: bots[0].seat };

  far.listen(({ type }) => type === "quality" && qualities.push(far.quality));
  relay.cut();
  bots.push(circler(room.connect({ name: "Late" })));
  await far.until(() => far.quality === "lost");
  const stepsAtCut = bots[0].steps;
  relay.mend();
  await eventually(() => expect(bots[0].steps).toBeGreaterThan(stepsAtCut + 60));
  expect(qualities).toEqual(expect.arrayContaining(["poor", "lost"]));
  expect(far.you).toMatchObject(before);

  // Catching up is one leap, so each must still be seen to steer in the server's own steps.
  for (const bot of bots) {
    await eventually(() => expect(bot.game.replay().inputs[bot.seat]).toMatch(/[URDL][^X]*$/));
  }

  await room.stop();
  const { steps, hash } = await replayOfRoom(room.address);
  await eventually(() =>
    expect(bots.map(({ hashes }) => hashes[steps])).toEqual([hash, hash, hash])
  );
});

test("a bot races at the game's pace, and the server works out the same score", async () => {
  const race = { seconds: 60, tries: "one" };
  const room = await startRoom({ mode: "classic", options: { level: 9, walls: true }, race });
  const client = room.connect({ name: "Bot" });
  let last;
  const bot = new RoomBot(client, {
    onStep: (game) => last = { ...game.state(), seed: game.seed },
    onError: (error) => last = error,
  });
  onTestFinished(() => bot.close());
  await room.start("Bot");
  await client.until(() => client.room.phase === "over");
  // The room draws the seed, and on a few a bomb comes before the wall.
  const twin = await openGame("classic", { level: 9, walls: true }, { seed: last.seed });
  twin.run("none", 100);
  expect(twin.status).toBe("lost");
  expect(last).toEqual({ ...twin.state(), seed: twin.seed });
  twin.close();
  expect(client.you).toMatchObject({ score: last.score, finished: true });
  expect(() => bot.steer("thrust")).toThrow('input is "thrust"');
});

test("a best try that was played with no connection reaches the server afterwards", async () => {
  const race = { mode: "rush", options: {}, race: { seconds: 600, tries: "any" } };
  const room = await startRoom(race, { roomLimits: { raceSlackMs: 600_000 } });
  const client = room.connect({ name: "Ada" });
  await room.start("Ada");
  await client.until(() => client.round);
  const game = await openGame("rush", {}, { seed: client.round.seed, pilot: true });
  onTestFinished(() => game.close());
  const sender = new RaceSender(client, client.round);
  game.autopilot(5);
  sender.report(game.replay());

  const send = client.send;
  client.send = () => false;
  game.autopilot(200);
  const { score } = game;
  sender.report(game.replay());
  sender.startAnew();
  game.restart(game.seed);
  game.autopilot(1);
  sender.report(game.replay());
  expect(score).toBeGreaterThan(game.score);

  client.send = send;
  client.send({ type: "catch-up" });
  await eventually(async () => expect((await room.player("Ada")).score).toBe(score));
  client.send({ type: "catch-up" });
  await client.until(() => client.round.try === 2);
  expect(client.round.played.hash).toBe(game.hash);
});

test("a final refusal ends the client, and says why", async () => {
  const room = await startRoom(PARTY);
  const first = room.connect({ name: "Ada" });
  await first.until(() => first.you);
  const second = room.connect({ name: "ada" });
  await expect(second.until(() => second.you)).rejects.toMatchObject({ code: "name-taken" });
  expect(second.send({ type: "start" })).toBe(false);
});

test("requests tell a missing room, a taken code and a static host apart", async () => {
  const { address, site } = await startRoom(PARTY);
  const host = startStaticHost();
  onTestFinished(() => host.stop());
  const faultOf = (asked) => asked.then(() => "none", ({ fault }) => fault);
  expect(await phaseOfRoom(address)).toBe("lobby");
  expect(await faultOf(phaseOfRoom({ ...address, code: "NONE" }))).toBe("no-room");
  expect(await faultOf(makeRoom(address, PARTY))).toBe("taken");
  expect(await faultOf(makeRoom({ ...address, page: host.url }, PARTY))).toBe("no-server");
  expect([await lacksRooms(site.url), await lacksRooms(host.url)]).toEqual([false, true]);
});
