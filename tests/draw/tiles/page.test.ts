import { expect, test } from "vitest";
import { TileQuestion } from "../../../core-as/abi/tiles.ts";
import { openGame } from "../../../web/engine/mod.ts";
import { packReplay } from "../../../web/ui/packed_replay.ts";
import { useBrowser } from "../../support/browser.ts";

const browser = useBrowser();

const STILL = { viewport: { width: 700, height: 600 }, reducedMotion: "reduce" };

const pixelsOf = ({ page }) =>
  page.locator(".board canvas").evaluateHandle((canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)
  );

/** Opens a replay of a game, and plays its last steps one at a time. */
async function watchEnd(game, lastSteps) {
  const visit = await browser.open(`#/replay/${packReplay(game.replay())}`, STILL);
  const stepsAre = (step) => visit.eventually(async () => (await visit.state()).step).toBe(step);
  await visit.reaches("paused");
  await visit.press("End");
  await stepsAre(game.steps);
  await visit.press(...Array(lastSteps + 1).fill("ArrowLeft"));
  await stepsAre(game.steps - lastSteps - 1);
  for (let step = 0; step < lastSteps; step++) {
    await visit.press("ArrowRight");
    await visit.wait(16);
  }
  await stepsAre(game.steps - 1);
  await visit.page.clock.fastForward(3000);
  await visit.wait(100);
  return visit;
}

async function rightwards(mode, options, steps) {
  const game = await openGame(mode, options, { seed: 1 });
  for (let step = 0; step < steps; step++) game.step("right");
  expect(game.status).toBe("running");
  return game;
}

/** A lane, over rows of everything that changes as the snake goes along it. */
function level(header, lane) {
  const rows = [lane, "#A=|E".repeat(lane.length).slice(0, lane.length), "#"];
  return { level: [...header, ...rows].join("\n") };
}

test.each([
  ["crumbling floor, doors, gates and exits", level(["length: 2"], "S.%%%.a.*.%..o........"), 16],
  [
    "a long snake through a portal",
    level(["length: 34"], `S${".".repeat(30)}1#1${".".repeat(20)}`),
    46,
  ],
  ["holes and moults", level(["length: 34", "twists: holes,moult"], `S${"...*".repeat(12)}`), 46],
  ["a level that scrolls", level(["length: 40"], `S${".%.a*".repeat(40)}`), 90],
])("%s: what is kept from frame to frame looks as if drawn afresh", async (_, options, steps) => {
  const visit = await watchEnd(await rightwards("trial", options, steps), 14);
  const played = await pixelsOf(visit);
  // Laying out drops every kept picture.
  await visit.page.evaluate(() => dispatchEvent(new Event("resize")));
  await visit.wait(100);
  const differing = await played.evaluate(
    ({ data }, fresh) => data.filter((value, at) => Math.abs(value - fresh.data[at]) > 80).length,
    await pixelsOf(visit),
  );
  expect(differing).toBeLessThan(30);
});

test("the dark hides just the cells that the rules hide", async () => {
  const options = { twists: "dark,wrap,mirror", foods: 3 };
  const visit = await watchEnd(await rightwards("remix", options, 14), 3);
  const scene = (await rightwards("remix", options, 13)).sceneOf(0);
  const { width, height } = scene.board;
  const cells = Array.from(
    { length: width * height },
    (_, at) => [at % width, Math.floor(at / width)],
  );
  const seen = await (await pixelsOf(visit)).evaluate((image, [cells, width]) => {
    const pixel = (cell) => Math.floor((cell + 0.5) * image.width / width);
    const colours = cells.map(([x, y]) =>
      new Uint32Array(image.data.buffer)[pixel(y) * image.width + pixel(x)]
    );
    return colours.map((colour) => Number(colour !== 0xff140b07));
  }, [cells, width]);
  expect(seen).toEqual(cells.map(([x, y]) => scene.probe(TileQuestion.IsLit, x, y)));
  expect(new Set(seen).size).toBe(2);
});

test("at 125 steps a second, the camera shows about half a second ahead", async () => {
  const rows = Array.from({ length: 10 }, (_, y) => (y === 5 ? "ES" : "").padEnd(400, "."));
  const game = await rightwards("trial", { level: ["ms: 8", ...rows].join("\n") }, 300);
  const visit = await browser.open(`#/replay/${packReplay(game.replay())}`);
  await visit.reaches("playing");
  await visit.wait(800);
  const cellsAhead = await (await pixelsOf(visit)).evaluate(({ data, width, height }, rows) => {
    const snakeX = new Uint32Array(data.buffer).indexOf(0xff6fa017, width * (height >> 1)) % width;
    const reds = Array.from({ length: height }, (_, y) => data[4 * (y * width + (width >> 1))]);
    const cellPx = reds.filter((red) => red > 180).length / rows;
    return snakeX > 0 && (width - snakeX) / cellPx;
  }, rows.length);
  expect(8 * cellsAhead).toBeGreaterThan(400);
  expect(8 * cellsAhead).toBeLessThan(600);
});
