import { afterAll, beforeAll, expect, test } from "vitest";
import { useBrowser } from "../../support/browser.ts";
import { serve } from "../../support/cli.ts";
import { crash, giveName, wallsAt } from "../../support/device.ts";

const browser = useBrowser();

let server;
beforeAll(async () => void (server = await serve(["--rate-limit", "0"])));
afterAll(() => server.stop());

/** The queries that name options or a day, unlike the one that asks whether there is a leaderboard. */
function noteQueries({ page }) {
  const queries = [];
  page.on("request", (request) => {
    const { pathname, search } = new URL(request.url());
    if (pathname.endsWith("api/scores") && /level|daily/.test(search)) queries.push(search);
  });
  return queries;
}

const line = (visit) =>
  visit.eventually(async () =>
    (await visit.page.locator(".record-to-beat").allTextContents()).join().trim()
  );

test("the record shows once a score is sent or the leaderboard opened, and is read only between rounds", async () => {
  const sender = await browser.open(undefined, { url: server.url });
  const queries = noteQueries(sender);
  await sender.go(wallsAt(2));
  const score = await crash(sender);
  await giveName(sender, "<b>Ann");
  await line(sender).toBe("");
  expect(queries).toEqual([]);
  await sender.click("Send to leaderboard");
  await line(sender).toBe(`Record to beat ${score} <b>Ann`);

  const reader = await browser.open("#/leaderboard", { url: server.url });
  await reader.sees("Nobody is on this leaderboard yet");
  await reader.go(wallsAt(2));
  await line(reader).toBe(`Record to beat ${score} <b>Ann`);
  const later = noteQueries(reader);
  await reader.press("ArrowUp", "Escape", "Enter");
  await reader.wait(910);
  await reader.reaches("playing");
  expect(later).toEqual([]);
  await crash(reader);
  await reader.eventually(() => later).toEqual(["?level=2&walls=true&mode=classic&limit=1"]);

  await reader.go("#/daily/2024-03-01");
  await line(reader).toBe("No record yet. Set the first!");
  expect(later.at(-1)).toBe("?daily=2024-03-01&limit=1");
  await reader.go("#/play/sandbox?width=9");
  await line(reader).toBe("");
});

test("a static host is not asked for a record", async () => {
  const visit = await browser.open("#/leaderboard");
  await visit.eventually(() => visit.page.evaluate(() => localStorage["coil.1.leaderboard-opened"]))
    .toBe("true");
  await visit.sees(visit.page.locator(".leaderboard"));
  const queries = noteQueries(visit);
  await visit.go(wallsAt(2));
  await crash(visit);
  await visit.sees("Play again");
  await line(visit).toBe("");
  expect(queries).toEqual([]);
});
