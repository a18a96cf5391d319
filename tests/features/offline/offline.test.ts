import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { startStaticHost } from "../../../scripts/browser/static_host.ts";
import { inProject } from "../../../scripts/build/paths.ts";
import { MODES } from "../../../web/engine/mod.ts";
import { newVisit, useBrowser } from "../../support/browser.ts";
import { scratchFolder } from "../../support/cli.ts";

const browser = useBrowser();
const GAME = "#/play/classic?seed=1";
const pageText = () => readFileSync(inProject("dist/page/index.html"), "utf8");
const html = (text, headers) =>
  new Response(text, { headers: { "Content-Type": "text/html", ...headers } });

/** A host of a copy of the page. It notes what it is asked for, and `host.answer` may overrule it. */
function hostCopy(answer) {
  const folder = scratchFolder();
  cpSync(inProject("dist/page"), folder, { recursive: true });
  const host = startStaticHost(folder, (path) => (host.asked.push(path), host.answer?.(path)));
  onTestFinished(host.stop);
  return Object.assign(host, { folder, answer, asked: [] });
}

const open = (host, hash) => browser.open(hash, { url: host.url, serviceWorkers: "allow" });

/** The first download waits for the page's clock. */
const becomesKept = (visit) =>
  visit.eventually(async () => {
    await visit.page.clock.fastForward(200);
    return visit.page.evaluate(() => !!navigator.serviceWorker.controller);
  }).toBe(true);

async function visitOnce(host, hash = GAME) {
  const visit = await open(host, hash);
  await becomesKept(visit);
  return visit;
}

test("after one visit to the settings, every game plays with no network, in a language chosen then", async () => {
  const host = hostCopy();
  const visit = await visitOnce(host, "#/settings");
  await host.stop();

  await visit.page.reload();
  await visit.click("简体中文");
  for (const mode of MODES) {
    await visit.go(`#/play/${mode}`);
    await visit.eventually(() => visit.page.locator(".board-room").getAttribute("data-mode")).toBe(
      mode,
    );
    expect(await visit.page.title()).toMatch(/^\p{Script=Han}+ · Coil$/u);
    await visit.press("Enter");
    // A party counts down first, and is stopped from a pause.
    const isParty = mode === "party";
    for (let frame = isParty ? 10 : 1; frame > 0; frame--) await visit.page.clock.fastForward(200);
    expect((await visit.state()).step).toBeGreaterThan(0);
    await visit.press(isParty ? "KeyP" : "KeyR");
    if (isParty) await visit.click("停止");
  }
});

test("the lab is downloaded only once it is opened, and is then kept through an update", async () => {
  const host = hostCopy();
  const visit = await visitOnce(host, "");
  expect(host.asked.filter((path) => path.includes("/lab-"))).toEqual([]);
  const keptOfLab = (version) => () =>
    visit.page.evaluate(async (version) => {
      const name = (await caches.keys()).find((name) => name.endsWith(version));
      const kept = name ? await (await caches.open(name)).keys() : [];
      return kept.filter(({ url }) => url.includes("/lab-")).length;
    }, version);

  const [, version] = /name="version" content="(\w+)"/.exec(pageText());
  await visit.go("#/lab");
  await visit.eventually(keptOfLab(version)).toBe(3);
  await visit.go("#/settings");
  for (const file of ["index.html", "sw.js"].map((name) => join(host.folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replace(version, "newer"));
  }
  await visit.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await visit.sees("A new version");
  expect(await keptOfLab("newer")()).toBe(3);

  await host.stop();
  await visit.go("#/lab");
  await visit.page.reload();
  await visit.sees("function move");
  await visit.click("One step");
  await visit.eventually(async () => (await visit.state()).step).toBe(1);
});

test("offline before its first opening, the lab says what to do, and is fetched once online", async () => {
  const host = hostCopy((path) =>
    path.includes("/lab-") ? new Response("", { status: 503 }) : undefined
  );
  const visit = await visitOnce(host, "");
  await visit.go("#/lab");
  await visit.sees("Go online and reload.");
  await visit.eventually(() => host.asked.some((path) => path.includes("/lab-quickjs"))).toBe(true);
  await visit.go("#/settings");

  host.answer = undefined;
  await visit.page.evaluate(() => dispatchEvent(new Event("online")));
  await visit.eventually(() =>
    visit.page.evaluate(async () => {
      const kept = await (await caches.open((await caches.keys())[0])).keys();
      return kept.filter(({ url }) => url.includes("/lab-")).length;
    })
  ).toBe(3);
});

test("a round holds the download back, and it goes on afterwards", async () => {
  const { promise: gate, resolve: openGate } = Promise.withResolvers();
  const host = hostCopy((path) => path.endsWith("sw.js") ? gate : undefined);
  const visit = await open(host, GAME);
  await visit.eventually(() => host.asked.some((path) => path.endsWith("sw.js"))).toBe(true);
  await visit.press("ArrowUp");
  const locks = () => visit.page.evaluate(() => navigator.locks.query());
  await visit.eventually(async () => (await locks()).held.length).toBe(1);
  openGate();
  await visit.eventually(async () => (await locks()).pending.length).toBe(1);
  expect(host.asked.filter((path) => path.includes("/pilot."))).toEqual([]);

  await visit.press("KeyP");
  await becomesKept(visit);
});

test("a new version is offered after the round, while the old one stays whole for its tab", async () => {
  const host = hostCopy();
  const visit = await visitOnce(host);
  await visit.press("ArrowUp", "KeyP");

  const [, version] = /name="version" content="(\w+)"/.exec(pageText());
  for (const file of ["index.html", "sw.js"].map((name) => join(host.folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replace(version, "newer"));
  }
  const versionOf = ({ page }) => page.locator("meta[name=version]").getAttribute("content");
  await visit.page.evaluate(() =>
    new Promise((resolve) => {
      navigator.serviceWorker.addEventListener("message", () => resolve());
      document.dispatchEvent(new Event("visibilitychange"));
    })
  );
  const cacheNames = ({ page }) => page.evaluate(() => caches.keys());
  expect(await cacheNames(visit)).toHaveLength(2);
  expect([await versionOf(visit), await visit.page.locator(".notice").count()]).toEqual([
    version,
    0,
  ]);

  await visit.click("Stop");
  await visit.sees("A new version");
  const reloaded = visit.page.waitForEvent("load");
  await visit.click("Update");
  await reloaded;
  expect(await versionOf(visit)).toBe("newer");

  await visit.page.close();
  const later = await newVisit(visit.page.context(), host.url);
  await expect.poll(async () => {
    await later.page.goto("about:blank");
    await later.go("");
    return cacheNames(later);
  }, { timeout: 60_000 }).toEqual([`coil ${host.url} newer`]);
});

test("a reload takes the host's new headers, outlives its failure, and gives way to another site", async () => {
  const host = hostCopy();
  const visit = await visitOnce(host, "#/scores");
  const atRoot = (answer) => host.answer = (path) => path.endsWith("/") ? answer() : undefined;

  const policy = "frame-ancestors https://example.com";
  atRoot(() => html(pageText(), { "Content-Security-Policy": policy }));
  expect((await visit.page.reload()).headers()["content-security-policy"]).toBe(policy);

  host.answer = () => new Response("Bad gateway", { status: 502 });
  await visit.page.reload();
  await visit.sees("My scores");

  host.answer = () => html("<h1>Another site</h1>");
  await visit.page.reload();
  await visit.sees("Another site");
  await visit.eventually(() =>
    visit.page.evaluate(async () =>
      [await caches.keys(), await navigator.serviceWorker.getRegistrations()].flat().length
    )
  ).toBe(0);
});

test("where the host redirects the folder to index.html, it opens again, with or without a network", async () => {
  const host = hostCopy((path) =>
    path.endsWith("/") ? Response.redirect(`${host.url}index.html`, 302) : undefined
  );
  const visit = await visitOnce(host);
  for (const before of [() => {}, host.stop]) {
    await before();
    await visit.page.goto("about:blank");
    await visit.go(GAME);
  }
});

test("without its slash, or without its script, the page says why it is empty", async () => {
  const host = hostCopy((path) => path.endsWith("/coil") ? html(pageText()) : undefined);
  const visit = await browser.open(GAME, { url: host.url });
  expect(await visit.page.locator("#not-loaded").isVisible()).toBe(false);
  await visit.page.goto(host.url.slice(0, -1));
  await visit.sees("does not end in /");

  host.answer = (path) =>
    /\/app-.*\.js$/.test(path) ? new Response("", { status: 503 }) : undefined;
  await visit.page.goto(host.url);
  await visit.sees("check your connection");
});

test("in another site's frame it takes the keys on a press, whatever type its Wasm is given", async () => {
  const outer = scratchFolder();
  writeFileSync(
    join(outer, "index.html"),
    `<input autofocus><iframe width="700" height="420" src="${browser.host.url}${GAME}"></iframe>`,
  );
  const site = startStaticHost(outer);
  onTestFinished(site.stop);
  const visit = await browser.open(undefined, { url: site.url.replace("127.0.0.1", "localhost") });
  let retyped = 0;
  await visit.page.context().route("**/*.wasm", async (route) => {
    retyped++;
    await route.fulfill({ response: await route.fetch(), contentType: "text/plain" });
  });
  await visit.go("");
  const frame = visit.page.frames()[1];
  const heading = () => frame.evaluate(() => globalThis.coil?.state()?.heading);
  await visit.eventually(heading).toBe("left");

  await frame.locator(".board canvas").click();
  await visit.press("ArrowUp");
  expect([await heading(), retyped]).toEqual(["up", 1]);
});

test("opened from disk, it says what to do; from a host it does not", async () => {
  const visit = await browser.open(GAME);
  expect(await visit.page.locator("#from-disk").isVisible()).toBe(false);
  await visit.page.goto(pathToFileURL(inProject("dist/page/index.html")).href);
  await visit.sees("needs a web server");
});
