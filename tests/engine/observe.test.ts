import { expect, test } from "vitest";
import { Dice } from "../../scripts/players/random.ts";
import { randomLevel } from "../../scripts/soak/random_level.ts";
import { writeLevel } from "../../web/engine/binding/tiles/level.ts";
import { TWISTS } from "../../web/engine/binding/tiles/symbols.ts";
import { CELL_CODES, openGame } from "../../web/engine/mod.ts";
import { upTo } from "../support/property.ts";

const NAMES = Object.fromEntries(Object.entries(CELL_CODES).map(([name, code]) => [code, name]));

const symbolsOf = (symbols, names) =>
  Object.fromEntries(names.split(" ").map((name, place) => [name, symbols[place]]));
const WORLD_SYMBOLS = symbolsOf(
  ".#*@oXx!",
  "free wall food ownHead ownBody otherHead otherBody beacon",
);
const TILE_SYMBOLS = symbolsOf(
  ".#*@O&Exo%=|+-^>v<abcABC123456789!LQ_#,?",
  "free wall food ownHead ownBody otherHead exit pill crate crumbling shutGate openGate fast slow " +
    "oneWayUp oneWayRight oneWayDown oneWayLeft keyA keyB keyC doorA doorB doorC portal1 portal2 portal3 " +
    "portal4 portal5 portal6 portal7 portal8 portal9 poison lockedFood cratedFood mark moulted gap unseen",
);

function expectViews(game, radius, symbols) {
  const views = upTo(game.seats).map((seat) => game.state(radius, seat).view.join(""));
  expect(Array.from(game.observe(radius), (code) => symbols[NAMES[code]]).join("")).toBe(
    views.join(""),
  );
}

test("the codes never change", () => {
  expect(Object.keys(NAMES).map(Number)).toEqual(upTo(46).filter((code) => code !== 11));
  expect(CELL_CODES).toMatchObject({
    free: 0,
    wall: 1,
    food: 2,
    ownHead: 3,
    otherBody: 6,
    bomb: 7,
    exit: 12,
    unseen: 45,
  });
});

test.each(["vector", "scalar"].flatMap((build) => [
  ["party", { size: 45, players: 40, rivals: 20 }, build],
  ["party", { players: 1, rivals: 5 }, build],
  ["arena", { size: 48, rivals: 30 }, build],
  ["expanse", { size: 256, terrain: "labyrinth" }, build],
]))("in %s %j on the %s build it is each seat's view", async (mode, options, build) => {
  const game = await openGame(mode, options, { seed: 1, pilot: true, build });
  for (const radius of [0, 1, 3, 4, 5, 8, 12, 40]) {
    game.autopilot(6);
    expectViews(game, radius, WORLD_SYMBOLS);
  }
  game.close();
});

test("so it is for every tile and twist", async () => {
  for (const seed of upTo(40)) {
    const dice = new Dice(seed);
    const game = seed % 2
      ? await openGame("trial", { level: writeLevel(randomLevel(dice)) }, { seed })
      : await openGame("remix", { twists: TWISTS.filter(() => dice.oneIn(2)).join(), foods: 5 }, {
        seed,
      });
    for (const _ of upTo(4)) {
      expectViews(game, 14, TILE_SYMBOLS);
      game.run(dice.pick(["up", "down", "left", "right"]), 2);
    }
    game.close();
  }
});

test.each([["classic", "food"], ["turbo", "food"], ["orbs", "egg"], ["rainbow", "food"]])(
  "in %s it shows the snake and its %s",
  async (mode, kind) => {
    const game = await openGame(mode, {}, { seed: 1 });
    const { width, height } = game.sceneOf(0).board;
    const seen = Array.from(game.observe(Math.max(width, height)), (code) => NAMES[code]);
    expect(seen).toContain(kind);
    expect(seen.filter((name) => name.startsWith("own")).length).toBeGreaterThanOrEqual(
      game.state().body.length,
    );
    game.close();
  },
);

/** A Sandbox's window, cell by cell from its state. */
function namesAround({ body, items }, { width, height, walls }, radius) {
  const names = new Map([
    ...items.map(({ x, y, kind }) => [`${[x, y]}`, kind]),
    ...body.map((cell) => [`${cell}`, "ownBody"]),
  ]);
  const [headX, headY] = body[0];
  const offsets = upTo(2 * radius + 1).map((place) => place - radius);
  const wrap = (value, side) => (value % side + side) % side;
  return offsets.flatMap((down) =>
    offsets.map((right) => {
      if (right === 0 && down === 0) return "ownHead";
      const [x, y] = [headX + right, headY + down];
      const cell = `${[wrap(x, width), wrap(y, height)]}`;
      return walls && cell !== `${[x, y]}` ? "wall" : names.get(cell) ?? "free";
    })
  );
}

test.each(["vector", "scalar"].flatMap((build) => [[true, build], [false, build]]))(
  "past an edge (walls: %s) on the %s build it shows walls, or else the far side",
  async (walls, build) => {
    const options = { width: 37, height: 10, foods: 20, walls };
    const game = await openGame("sandbox", options, { seed: 1, pilot: true, build });
    for (const _ of upTo(30)) {
      game.autopilot(7);
      for (const radius of [0, 2, 7, 8, 23]) {
        const seen = Array.from(game.observe(radius), (code) => NAMES[code]);
        expect(seen).toEqual(namesAround(game.state(), options, radius));
      }
    }
    game.close();
  },
);

test("it gives the same array again, and a game goes on after memory has grown for it", async () => {
  const [game, other] = await Promise.all(
    [1, 2].map(() => openGame("party", { size: 64, players: 100 }, { seed: 1 })),
  );
  const [before, snapshot] = [game.state(), game.save()];
  expect(game.observe(255)).toHaveLength(100 * 511 ** 2);
  expect(game.observe(2)).toBe(game.observe(2));
  game.run("up", 3);
  game.restore(snapshot);
  expect(game.state()).toEqual(before);
  for (const each of [game, other]) each.run("down", 9);
  expect(game.replay()).toEqual(other.replay());
});

test("wrong calls are refused", async () => {
  const [lander, crowd] = [
    await openGame("lander"),
    await openGame("party", { size: 512, players: 4096 }),
  ];
  expect(() => lander.observe(1)).toThrow("lander: it has no grid to observe");
  expect(() => crowd.observe()).toThrow("radius is missing; it must be 0 to 127");
});
