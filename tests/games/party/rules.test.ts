import { expect, test } from "vitest";
import { checkSetup, menuSetups, openGame } from "../../../web/engine/mod.ts";
import { MOVES } from "../../support/players.ts";
import { expectUniform, tally, upTo } from "../../support/property.ts";

const open = (options, settings) => openGame("party", options, { seed: 1, ...settings });

test.each([
  [{ size: 11, players: 5 }, "players is 5; it must be 1 to 4"],
  [{ size: 11, players: 2, rivals: 3 }, "rivals is 3; it must be 0 to 2"],
  [{ seconds: 4 }, "it must be 5 to 3600"],
])("%j is refused", (options, reason) => {
  expect(() => checkSetup("party", options)).toThrow(reason);
});

test("no leaderboard ranks it", () => {
  expect(menuSetups("party")).toEqual([]);
});

test("its seconds are turned into steps, and rounded down", async () => {
  expect((await open({ seconds: 5, ms: 70 })).run("none", Infinity)).toBe(71);
});

test.each([11, 12, 19, 20, 29, 32, 55, 351])(
  "a full board of %i starts every snake, with room ahead",
  async (size) => {
    const players = Math.min(4096, Math.floor(size * size / 30));
    const game = await open({ size, players });
    const cells = new Set();
    for (const seat of upTo(players)) {
      const { body, heading, view } = game.state(5, seat);
      const [dx, dy] = MOVES[heading];
      expect(upTo(5).map((ahead) => view[5 + dy * (ahead + 1)][5 + dx * (ahead + 1)]).join(""))
        .toMatch(/^[.*]+$/);
      for (const cell of body) cells.add(String(cell));
    }
    expect(cells.size).toBe(5 * players);
    game.close();
  },
);

test("two seats start as each other's image, and each start falls to every seat alike", async () => {
  const pair = await open();
  expect(pair.state(0, 1).body).toEqual(pair.state(0, 0).body.map(([x, y]) => [31 - x, 31 - y]));
  const game = await open({ players: 3, rivals: 2 });
  const starts = upTo(1500).flatMap((
    seed,
  ) => (game.restart(seed), upTo(3).map((seat) => [seat, game.state(0, seat).body[0]])));
  expectUniform(tally(starts), 3 * 5);
});

test("among rivals, the same player wins as often from any seat", async () => {
  const game = await open({ size: 20, players: 4, rivals: 4, seconds: 8 }, { pilot: true });
  const winners = upTo(160).flatMap((seed) => {
    game.restart(seed);
    game.autopilot(Infinity);
    return upTo(4).filter((seat) => game.state(0, seat).status === "won");
  });
  expectUniform(tally(winners), 4);
});

test("a restore or a restart takes back every seat's outcome", async () => {
  const game = await open({ players: 4, seconds: 5 }, { pilot: true });
  const outcomes = () =>
    upTo(4).map((seat) => game.state(0, seat)).map(({ status, cause }) => `${status} ${cause}`);
  const start = game.save();
  game.autopilot(Infinity);
  const [end, atEnd] = [game.save(), outcomes()];
  expect(new Set(atEnd)).toEqual(new Set(["won null", "lost time"]));
  for (const goBack of [() => game.restore(start), () => game.restart(2)]) {
    goBack();
    expect(outcomes()).toEqual(Array(4).fill("running null"));
    game.restore(end);
    expect(outcomes()).toEqual(atEnd);
  }
});

test("a seat with no food in sight is brought one", async () => {
  const game = await open({ size: 2048, players: 2000 });
  game.run("none", 16);
  // Sight is 16 cells square, from a column that is a multiple of 8. Chance alone leaves 1 in 100 without.
  const isFed = ({ view, body: [[x]] }) =>
    view.some((row, y) =>
      [...row].some((cell, column) => {
        const [across, down] = [column - 12, y - 12];
        const fromLeft = x + across - (x - 4 & ~7);
        const isInSight = fromLeft >= 0 && fromLeft < 16 && down >= -8 && down < 8;
        return cell === "*" && (isInSight || Math.max(Math.abs(across), Math.abs(down)) <= 7);
      })
    );
  expect(upTo(2000).filter((seat) => !isFed(game.state(12, seat)))).toEqual([]);
});

test("leaving and joining are in the replay, and leaving leaves nothing", async () => {
  const game = await open();
  const foods = () => game.state(40).view.join("").replaceAll(/[^*]/g, "").length;
  const before = foods();
  game.stepAll(["join", "leave"]);
  expect([game.state(40, 1).body, game.state(40).others, game.state().alive, foods()]).toEqual([
    [],
    [],
    1,
    before,
  ]);
  expect(game.state(0, 1).view).not.toEqual(["@"]);
  for (const _ of upTo(30)) game.stepAll(["none", "leave"]);
  game.stepAll(["none", "join"]);
  expect(game.state(0, 1).body).toHaveLength(5);
  expect(game.replay().inputs).toEqual(["32.", "X30.J"]);
});

test("a state tells one's own snake from the others", async () => {
  const game = await open({ players: 3, rivals: 1 }, { pilot: true });
  game.autopilot(60);
  const states = upTo(3).map((seat) => game.state(40, seat));
  for (const { body, view, others, alive } of states) {
    expect(view.join("").match(/[@o]/g)).toHaveLength(body.length);
    expect(others).toHaveLength(alive - 1);
  }
  const { body, heading } = states[2];
  expect(states[0].others).toContainEqual({ head: body[0], heading, length: body.length });
});

test("the pilot's advice for each seat is what it would play", async () => {
  const [advised, piloted] = [await open({}, { pilot: true }), await open({}, { pilot: true })];
  for (const _ of upTo(200)) advised.stepAll([advised.advice(0), advised.advice(1)]);
  piloted.autopilot(200);
  expect(advised.replay()).toEqual(piloted.replay());
  expect(Math.min(...advised.scores)).toBeGreaterThan(5);
});
