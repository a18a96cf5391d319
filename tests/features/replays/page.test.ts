import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openGame, verifyReplay } from "../../../web/engine/mod.ts";
import { packReplay } from "../../../web/ui/packed_replay.ts";
import { longGame } from "../../server/games.ts";
import { KEYS, newVisit, PHONE, useBrowser } from "../../support/browser.ts";
import { greedyInput } from "../../support/players.ts";

const SCHOOL = "coil.test";
const browser = useBrowser([`--host-resolver-rules=MAP ${SCHOOL} 127.0.0.1`]);

const SMALL = { viewport: { width: 480, height: 640 } };
const replay = await longGame(100);

const stepOf = async (visit) => (await visit.state())?.step;
const reachesStep = (visit, step) => visit.eventually(() => stepOf(visit)).toBe(step);
const chip = (visit, name) => async () =>
  (await visit.page.locator(`.${name}-chip`).allTextContents()).join();

function fileOf(content, name = "game.json") {
  return { name, mimeType: "application/json", buffer: Buffer.from(content) };
}

test("by keyboard, a replay plays, pauses, steps, jumps and changes speed", async () => {
  const visit = await browser.open(`#/replay/${packReplay(replay)}`, SMALL);
  await visit.reaches("playing");
  await visit.press("Space", "Home");
  await reachesStep(visit, 0);
  await visit.press("Space");
  await visit.wait(450);
  await visit.press("Space");
  await visit.wait(300);
  expect(await visit.state()).toMatchObject({ step: 2, phase: "paused" });

  await visit.press("ArrowRight", "ArrowRight", "ArrowLeft", "Shift+ArrowRight");
  await visit.sees("Step 13 of 100");
  await visit.sees("0:02 / 0:20");
  await visit.press("ArrowUp", "ArrowUp", "Enter");
  await visit.wait(240);
  expect(await stepOf(visit)).toBe(17);
  expect(await visit.page.getByLabel("Speed").inputValue()).toBe("4");

  await visit.press("End");
  await visit.sees("Ran into itself");
  expect(await visit.state()).toMatchObject({ step: 100, score: replay.score, phase: "over" });
});

test("the viewer takes the focus, obeys a rebound pause key, and its keys work in the speed menu", async () => {
  const init = `localStorage.setItem("coil.1.keys", '{"pause":["KeyK"]}')`;
  const visit = await browser.open(`#/replay/${packReplay(replay)}`, { init });
  const { page } = visit;
  await visit.reaches("playing");
  expect(await page.locator("h1:focus").textContent()).toBe("Classic");
  expect(await page.locator(".key-list dd").first().textContent()).toBe("EnterK");
  await visit.press("KeyK", "KeyP");
  expect((await visit.state()).phase).toBe("paused");

  await page.getByLabel("Speed").focus();
  await visit.press("Home", "ArrowRight", "ArrowUp");
  await reachesStep(visit, 1);
  await visit.eventually(() => page.getByLabel("Speed").inputValue()).toBe("2");
  await visit.press("Space");
  await visit.reaches("playing");
});

test.each([
  { way: "up", half: "lower" },
  { way: "down", half: "upper" },
])("after a crash going $way, the caption is in the board's $half half", async ({ way, half }) => {
  const game = await openGame("sandbox", { width: 8, height: 8, walls: true }, { seed: 1 });
  while (game.status === "running") game.step(way);
  const visit = await browser.open(`#/replay/${packReplay(game.replay())}`, SMALL);
  game.close();
  await visit.reaches("playing");
  await visit.wait(1000);
  const caption = await (await visit.sees("Hit the wall")).boundingBox();
  const board = await visit.page.locator("canvas").boundingBox();
  expect(caption.y > board.y + board.height / 2 ? "lower" : "upper").toBe(half);
});

test("by touch, the board pauses, the bar seeks and the buttons step", async () => {
  const settings = { ...PHONE, reducedMotion: "reduce" };
  const visit = await browser.open(`#/replay/${packReplay(replay)}`, settings);
  await visit.reaches("paused");
  await visit.page.locator("canvas").tap();
  await visit.reaches("playing");

  const { x, y, width, height } = await visit.page.getByRole("slider").boundingBox();
  const along = (share) => [x + 8 + share * (width - 16), y + height / 2];
  await visit.touch("Start", along(0));
  for (const share of [0.2, 0.8, 0.5]) await visit.touch("Move", along(share));
  await reachesStep(visit, 50);
  expect((await visit.state()).phase).toBe("paused");
  await visit.touch("End");
  await visit.reaches("playing");
  await visit.click("One step back");
  await visit.eventually(() => visit.state()).toMatchObject({ step: 49, phase: "paused" });
});

test("over plain http, a game is copied as a link, saved as a file, and opened from both", async () => {
  const url = browser.host.url.replace("127.0.0.1", SCHOOL);
  const visit = await browser.open("#/play/classic?level=9&walls=true", { ...SMALL, url });
  const { page } = visit;
  expect(await page.evaluate(() => [isSecureContext, !!navigator.clipboard])).toEqual([
    false,
    false,
  ]);
  await visit.press("ArrowUp");
  await visit.wait(500);
  await visit.click("Share link");
  const ended = await visit.state();
  await visit.click("Copy");
  await visit.sees("Copied");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    visit.click("Save as a file"),
  ]);
  const file = readFileSync(await download.path());
  expect((await verifyReplay(JSON.parse(file))).score).toBe(ended.score);

  await visit.press("Escape");
  await (await visit.sees(page.getByLabel("Your name"))).press(
    "ControlOrMeta+v",
  );
  const link = await page.getByLabel("Your name").inputValue();
  expect(link.startsWith(`${url}#/replay/v1/`)).toBe(true);

  const friend = await browser.open(link.slice(url.length), { ...SMALL, url });
  await friend.reaches("playing");
  await friend.press("End");
  await friend.eventually(() => friend.state()).toEqual(ended);

  await friend.click("Open");
  await friend.sees("Choose a file");
  await friend.page.getByLabel("Choose a file").setInputFiles(fileOf(`\ufeff${file}`));
  await friend.sees(`Replay · ${ended.score} point`);
  expect(friend.page.url()).toBe(link);
});

test("false, damaged and missing replays are refused with the reason, in the player's language", async () => {
  const visit = await browser.open("#/replay", { ...SMALL, locale: "zh-TW" });
  await visit.sees("選擇檔案");
  await visit.page.getByLabel("選擇檔案").setInputFiles(fileOf("{", "<b>cut.json"));
  await visit.sees("這不是 Coil 的重播");
  await visit.sees("<b>cut.json");

  const dataTransfer = await visit.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.json"));
    return transfer;
  }, JSON.stringify({ ...replay, score: 999 }));
  await visit.page.dispatchEvent("body", "drop", { dataTransfer });
  await visit.sees(`它宣稱分數為 999，但重演的結果是 ${replay.score}。`);

  for (
    const [hash, reason] of [
      [`#/race/${packReplay({ ...replay, hash: "0".repeat(16) })}`, "它已遭修改"],
      [`#/replay/${packReplay(replay).slice(0, 80)}`, "連結不完整或已損毀"],
      ["#/replay/v2/abc", "較新版本"],
      ["#/replay/nothing", "此瀏覽器中沒有這個重播"],
      ["#/replay/entry/1", "本站沒有線上排行"],
    ]
  ) {
    await visit.go(hash);
    await visit.sees(reason);
  }
});

test("a player races the ghost of their best, with splits against it", async () => {
  const visit = await browser.open("#/play/classic?walls=true&seed=1", SMALL);
  async function eatOneFood(pressMs) {
    for (let state; (state = await visit.state()).score === 13;) {
      await visit.press(KEYS[greedyInput(state)]);
      await visit.wait(pressMs);
    }
  }
  await visit.click("Settings");
  await (await visit.sees(visit.page.getByRole("switch", { name: "Timer with splits" }))).click();
  await visit.click("Close");
  await visit.eventually(chip(visit, "timer")).toContain("0:00.0");
  await eatOneFood(90);
  while ((await visit.state()).phase !== "over") {
    await visit.press(KEYS[(await visit.state()).heading]);
  }
  const best = (await visit.state()).score;

  await visit.click("Race your best");
  await visit.eventually(chip(visit, "ghost")).toBe(`Ghost${best}`);
  await visit.sees(visit.page.locator(".timer-chip"));
  await visit.page.getByRole("button", { name: "Splits" }).click();
  await visit.sees(visit.page.getByRole("rowheader", { name: `${best}` }));
  await visit.press("Escape");

  await eatOneFood(20);
  await visit.eventually(chip(visit, "ghost")).toBe("Ghost13Your lead+6");
  await visit.eventually(chip(visit, "timer")).toMatch(/at 19−\d\.\d$/);

  await visit.press("KeyR");
  await visit.reaches("ready");
  while ((await visit.state()).phase !== "over") {
    await visit.press(KEYS[(await visit.state()).heading]);
  }
  await visit.sees(visit.page.locator(`.result a[href="${new URL(visit.page.url()).hash}"]`));
  await visit.click("Race your best");
  await visit.reaches("ready");

  const other = await newVisit(visit.page.context(), visit.url);
  await other.go("#/play/orbs");
  await other.sees(other.page.locator(".timer-chip"));
});
