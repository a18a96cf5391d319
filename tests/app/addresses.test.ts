// What an address may say, and what the page makes of one that is wrong or has gone stale.

import { expect, onTestFinished, test } from "vitest";
import { longGame } from "../server/games.ts";
import { useBrowser } from "../support/browser.ts";
import { serve } from "../support/cli.ts";

const browser = useBrowser();
const SMALL = { viewport: { width: 480, height: 640 } };

test("an entry goes by the name that the server holds, whatever the address says", async () => {
  const server = await serve([]);
  onTestFinished(() => server.stop());
  const response = await fetch(`${server.url}api/scores`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ name: "Ada", replay: { ...await longGame(100), player: "person" } }),
  });
  const { id } = await response.json();
  const visit = await browser.open(undefined, { ...SMALL, url: server.url });
  for (const [screen, place] of [["replay", ".about-replay"], ["race", ".ghost-chip"]]) {
    await visit.go(`#/${screen}/entry/${id}?name=Mallory`);
    await visit.sees(visit.page.locator(place).getByText("Ada"));
    expect(await visit.page.content()).not.toContain("Mallory");
  }
});

test("a page left open over midnight moves on to the new day", async () => {
  const time = Date.UTC(2024, 2, 1, 23, 50);
  const visit = await browser.open("#/daily/2024-03-02", { ...SMALL, time });
  const passADay = () => visit.page.clock.fastForward(86_400_000);
  await visit.sees("This challenge has not begun");
  await passADay();
  await visit.sees(visit.page.locator(".day-chip[href$='2024-03-02']"));

  await visit.go("#/daily/2024-03-09");
  await visit.sees("This challenge has not begun");
  await passADay();
  await visit.click("Play today's challenge");
  await visit.sees(visit.page.locator(".day-chip[href$='2024-03-03']"));

  await visit.go("#/leaderboard?daily=2024-03-03");
  const dayAfter = await visit.sees(visit.page.getByRole("button", { name: "Day after" }));
  expect(await dayAfter.getAttribute("aria-disabled")).toBe("true");
  await passADay();
  await visit.eventually(() => dayAfter.getAttribute("aria-disabled")).toBe("false");

  await visit.go("#/");
  await visit.sees(visit.page.locator(".daily-card [datetime='2024-03-04']"));
  await passADay();
  await visit.sees(visit.page.locator(".daily-card [datetime='2024-03-05']"));
});

test("a wrong link is refused in the player's language", async () => {
  const visit = await browser.open(undefined, { ...SMALL, locale: "zh-CN" });
  for (
    const [hash, reason] of [
      ["#/watch/classic?level=1&level=2", "等级：出现了两次"],
      ["#/watch/classic?seed=1&seed=2", "种子：出现了两次"],
      ["#/watch/classic?level=", "等级：未填写，应为 1 至 9。"],
      ["#/watch/sandbox?foods=226", "应为 1 至 225。最多只能每 4 格放 1 个食物。"],
      ["#/play", "游戏：未填写"],
      ["#/leaderboard?period=week&period=all", "时段：出现了两次"],
      ["#/leaderboard?player=cat", '玩家：不能是 "cat"'],
      ["#/leaderboard?daily=soon", '日期：不能是 "soon"'],
    ]
  ) {
    await visit.go(hash);
    await visit.sees(reason);
  }
});

test("a custom size's hint and refusal agree and give the reason, and the focus survives", async () => {
  const visit = await browser.open("#/play/arena?size=128&rivals=15");
  const { page } = visit;
  await visit.click("Custom");
  await visit.sees("1 to 256 · one rival for every 64 cells");
  await page.locator("[name=size]").fill("32");
  await page.locator("[name=rivals]").fill("17");
  await visit.sees("1 to 16 · one rival for every 64 cells");
  await visit.press("Enter");
  await visit.sees("it must be 1 to 16. There is room for one rival for every 64 cells.");
  await page.locator("[name=rivals]").fill("16");
  await visit.press("Enter");
  await visit.eventually(() => page.url()).toContain("size=32&rivals=16");
  await visit.reaches("ready");
  await visit.eventually(() => page.evaluate(() => !!document.activeElement.closest("main")))
    .toBe(true);
});
