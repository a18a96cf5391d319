import { expect, test } from "vitest";
import { useBrowser } from "../../support/browser.ts";

const browser = useBrowser();
const GAME = "#/play/classic?seed=1";

test("a key is rebound, a conflict is shown before it is taken, and a reset undoes both", async () => {
  const visit = await browser.open("#/settings");
  const up = visit.page.getByRole("group", { name: "Up", exact: true });
  await visit.click("Add a key", up);
  await visit.press("KeyI");
  await visit.click("Add a key", up);
  await visit.press("KeyR");
  await visit.sees("R is already the key for: Restart.");
  await visit.click("Use it here instead");
  await visit.sees("This has no key.");
  await visit.click("Remove ↑", up);

  await visit.go(GAME);
  await visit.page.reload();
  await visit.reaches("ready");
  await visit.press("ArrowUp", "KeyI", "KeyR");
  expect((await visit.state()).body[0]).toEqual([11, 8]);

  await visit.click("Settings");
  await visit.click("Reset all keys");
  await visit.press("Escape", "KeyR");
  await visit.reaches("ready");
});

test("practice speed slows a game and says so", async () => {
  const visit = await browser.open(GAME);
  await visit.click("Settings");
  await visit.click("50%");
  await visit.click("Close");
  await visit.sees("Practice at 50%");
  await visit.click("Start");
  await visit.wait(450);
  expect((await visit.state()).step).toBe(2);
});

test("the language follows the browser, loads only when used, and can be switched", async () => {
  const visit = await browser.open(GAME, { locale: "zh-TW" });
  await visit.sees("經典");
  expect(await visit.page.locator("html").getAttribute("lang")).toBe("zh-Hant");
  const scripts = (await visit.page.requests()).filter((request) => request.url().endsWith(".js"));
  const loaded =
    (await Promise.all(scripts.map(async (request) => (await request.response()).text()))).join();
  expect([loaded.includes("重新開始"), loaded.includes("重新开始")]).toEqual([true, false]);

  await visit.click("設定");
  await visit.click("简体中文");
  await visit.sees("左手模式");
  await visit.page.reload();
  await visit.sees("经典");
});

test("damaged settings fall back one by one", async () => {
  const init = () => {
    const stored = {
      keys: '{"up":7}',
      language: '"zh-Hans"',
      speed: "-3",
      touch: "{",
      options: '{"classic":{"level":99}}',
    };
    for (const [name, text] of Object.entries(stored)) localStorage.setItem(`coil.1.${name}`, text);
  };
  const visit = await browser.open("", { init });
  await visit.click("开始游戏：经典");
  await visit.reaches("ready");
  await visit.press("ArrowUp");
  await visit.wait(150);
  expect(await visit.state()).toMatchObject({ step: 2, heading: "up", intervalMs: 100 });
});

test("keys stored before an action existed are kept, and that action has its default", async () => {
  const visit = await browser.open(GAME, {
    init: () => localStorage.setItem("coil.1.keys", '{"up":["KeyI"]}'),
  });
  await visit.press("KeyI", "ArrowLeft");
  expect((await visit.state()).body[0]).toEqual([10, 9]);
});

test("a first game teaches steering in one line, until it has been done", async () => {
  const visit = await browser.open(GAME);
  await visit.press("Enter");
  const lesson = await visit.sees(visit.page.locator(".coach"));
  expect(await lesson.textContent()).toBe("Steer with ↑ ← ↓ →");
  for (const key of ["ArrowUp", "ArrowLeft"]) {
    await visit.press(key);
    await visit.wait(20);
  }
  await visit.eventually(() => lesson.count()).toBe(0);
});
