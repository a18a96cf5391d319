import { expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";
import { Output } from "../../../web/features/lab/output.ts";
import { stepWithBot } from "../../../web/features/lab/seating.ts";
import { PATIENCE_MS, useBrowser } from "../../support/browser.ts";
import { choose, openLab, write } from "./support.ts";

const browser = useBrowser();

/** Without moving the page's clock. */
const stepOf = (visit) =>
  expect.poll(async () => (await visit.state())?.step, { timeout: PATIENCE_MS });

test("changed code starts the game again, and the same code goes on", async () => {
  const visit = await openLab(browser, "#/lab/classic?seed=1");
  await write(visit, "const move = () => 'none'");
  for (const step of [1, 2, 3]) {
    await visit.click("One step");
    await stepOf(visit).toBe(step);
  }
  await write(visit, "const move = () => 'up'");
  await visit.click("One step");
  await visit.eventually(() => visit.state()).toMatchObject({ step: 1, heading: "up" });
});

test("at four times the speed, a step of 200 ms takes 50", async () => {
  const visit = await browser.open("#/lab/classic?level=1&seed=1");
  await visit.reaches("ready");
  await choose(visit, "Speed", "4×");
  await visit.click("Run");
  await visit.wait(16);
  for (const step of [1, 2, 3]) {
    await stepOf(visit).toBe(step);
    await visit.wait(48);
  }
});

test("a bot that circles for ever is scored as it stands, and the survey can be stopped", async () => {
  const visit = await openLab(browser, "#/lab/rush");
  await write(visit, "const move = ({ step }) => ['right', 'down', 'left', 'up'][step % 4]");
  await visit.click("100 seeds");
  await visit.click("Play 100 seeds");
  await visit.sees("had not ended after 10,000 steps");
  await visit.click("Stop");
  await visit.sees("Open the worst game");
});

test("the autopilot plays every seat but the bot's, each for its own snake", async () => {
  const open = () => openGame("party", { players: 3 }, { seed: 1, pilot: true });
  const [game, expected] = [await open(), await open()];
  while (game.steps < 30) {
    stepWithBot(game, "none");
    expected.stepAll(["none", expected.advice(1), expected.advice(2)]);
  }
  expect(game.replay().inputs).toEqual(expected.replay().inputs);
  game.close();
  expected.close();
});

test("the console keeps the last 200 lines", () => {
  const output = new Output();
  for (let step = 0; step < 150; step++) output.add(step, ["a", "b"]);
  const lines = output.lines.value;
  expect([lines.length, lines[0].step, lines.at(-1).step]).toEqual([200, 50, 149]);
});
