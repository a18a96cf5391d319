import { expect, test } from "vitest";
import { openGame } from "../../../web/engine/mod.ts";
import { packReplay } from "../../../web/ui/packed_replay.ts";
import { useBrowser } from "../../support/browser.ts";

// A browser that gives no Wasm instance more than 64 MB.
const browser = useBrowser(["--js-flags=--wasm-max-mem-pages=1024"]);

const SMALL = { viewport: { width: 360, height: 480 } };

test("a world too large for the device gets a plain message, and the page lives on", async () => {
  const visit = await browser.open(undefined, SMALL);
  for (
    const game of ["sandbox?width=16384&height=16384", "expanse?size=16384", "arena?size=16384"]
  ) {
    await visit.page.goto(`${visit.url}#/play/${game}`);
    await visit.sees("This world is too large for this device");
    expect(await visit.state()).toBeNull();

    // Only the hash changes, so this game gets the instance that could not grow.
    await visit.go("#/play/arena?size=32&rivals=4&seed=1");
    const twin = await openGame("arena", { size: 32, rivals: 4 }, { seed: 1 });
    expect(await visit.state()).toEqual({ ...twin.state(), phase: "ready" });
    twin.close();
  }
});

test("a world that takes long to make shows its progress, and starts only once it is whole", async () => {
  // Time passes whenever the page looks at it, as on a slow device.
  function init() {
    const now = performance.now.bind(performance);
    let looks = 0;
    performance.now = () => now() + 5 * looks++;
  }
  const visit = await browser.open(undefined, { ...SMALL, init });
  await visit.page.goto(`${visit.url}#/play/sandbox?width=4096&height=4096&foods=1000000&seed=1`);
  const bar = await visit.sees(visit.page.locator(".prompt progress"));
  const progress = () => bar.evaluate(({ value }) => value);
  const first = await progress();
  await visit.press("ArrowUp");
  await visit.eventually(progress).toBeGreaterThan(first);
  expect(await visit.state()).toBeNull();

  await visit.page.clock.resume();
  await visit.reaches("ready");
  expect(await visit.state()).toMatchObject({ step: 0, heading: "right" });
  expect(await bar.count()).toBe(0);

  const whileMadeAgain = await visit.page.evaluate(() => {
    document.querySelector("[aria-label=Restart]").click();
    return coil.state();
  });
  expect(whileMadeAgain).toBeNull();
});

test("the zoom key can be changed, and help lists it where it works", async () => {
  const visit = await browser.open("#/settings", SMALL);
  const { page } = visit;
  const row = page.getByRole("group", { name: "Zoom out, in" });
  await visit.click("Add a key", row);
  await visit.press("KeyX");
  await visit.click("Remove Z", row);

  await visit.go("#/play/sandbox?width=64&height=64");
  await visit.sees(page.getByRole("button", { name: "Show the whole world (X)" }));
  await visit.wait(50);
  await visit.press("KeyZ", "KeyX");
  await visit.sees(page.getByRole("button", { name: "Back to the snake (X)" }));

  for (
    const [game, name, rows] of [
      ["sandbox?width=49", "Sandbox", ["Zoom out, inX"]],
      ["expanse?size=64", "Expanse", ["Zoom out, in (after the end)X"]],
      ["sandbox?width=48", "Sandbox", []],
    ]
  ) {
    await visit.go(`#/play/${game}`);
    await visit.click("Help");
    await visit.sees(`How to play ${name}`);
    expect(await page.locator(".key-list div", { hasText: "Zoom" }).allTextContents()).toEqual(
      rows,
    );
    await visit.click("Close");
  }
});

test("Arena's list and the rank beside it agree after every step", async () => {
  const visit = await browser.open("#/play/arena?size=128&rivals=15&seed=1", SMALL);
  const { page } = visit;
  // The list loads once the round has begun.
  await visit.press("Enter", "Escape");
  await visit.sees(page.locator(".arena-leaders"));
  await visit.press("Enter");
  while ((await visit.state()).phase === "paused") await page.clock.fastForward(100);
  const ranks = new Set();
  for (let step = 0; step < 20; step++) {
    await page.clock.fastForward(70);
    const [, length, rank] = (await page.locator(".readouts dd").allTextContents()).map(Number);
    const rows = await page.locator(".arena-leaders li").allTextContents();
    // A small screen has the longest three, and then the player.
    expect(rows.length).toBe(rank <= 3 ? 3 : 4);
    expect(rows.indexOf(`You${length}`) + 1).toBe(Math.min(rank, 4));
    expect(await page.locator(".arena-leaders [aria-current=true]").getAttribute("value"))
      .toBe(`${rank}`);
    ranks.add(rank);
  }
  expect(ranks.size).toBeGreaterThan(1);
});

test("the whole world shows no blank while its picture is being taken", async () => {
  const settings = { ...SMALL, colorScheme: "dark", reducedMotion: "reduce" };
  const visit = await browser.open("#/play/sandbox?width=4096&height=4096&seed=1", settings);
  await visit.sees(visit.page.locator(".zoom-button"));
  await visit.wait(50);
  const pixels = () =>
    visit.page.locator(".board canvas").evaluate((canvas) =>
      [0.2, 0.8].map((share) =>
        canvas.getContext("2d").getImageData(canvas.width / 3, share * canvas.height, 1, 1).data
          .join()
      )
    );
  const close = await pixels();
  await visit.press("KeyZ");
  await visit.eventually(pixels).not.toEqual(close);
  const early = await pixels();
  await visit.wait(600);
  expect(early).toEqual(await pixels());
});

test("the minimap is taken again only while the world changes", async () => {
  const visit = await browser.open("#/play/sandbox?width=256&height=256&seed=1", SMALL);
  await visit.page.evaluate(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    globalThis.pictures = 0;
    CanvasRenderingContext2D.prototype.putImageData = function (...image) {
      globalThis.pictures++;
      putImageData.apply(this, image);
    };
  });
  const picturesInASecond = async () => {
    await visit.page.evaluate("pictures = 0");
    await visit.wait(1000);
    return visit.page.evaluate("pictures");
  };
  await visit.press("Enter");
  await visit.sees(visit.page.locator(".zoom-button"));
  await visit.eventually(picturesInASecond).toBeGreaterThan(1);
  await visit.press("Escape");
  await visit.wait(1000);
  expect(await picturesInASecond()).toBe(0);
});

test("after a change of size, a world is stretched at first and then as sharp as a new one", async () => {
  const address = "#/play/sandbox?width=256&height=256&foods=2000&seed=1";
  const visit = await browser.open(address, { ...SMALL, reducedMotion: "reduce" });
  const canvas = visit.page.locator(".board canvas");
  const picture = () =>
    canvas.evaluateHandle((canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data
    );
  const greatestDifference = (one, other) =>
    one.evaluate(
      (one, other) =>
        one.reduce((most, level, at) => Math.max(most, Math.abs(level - other[at])), 0),
      other,
    );
  await visit.wait(50);
  await visit.page.addStyleTag({ content: ".full-room { width: 300px; height: 280px }" });
  await visit.eventually(() => canvas.evaluate(({ width }) => width)).toBe(300);
  const early = await picture();
  await visit.wait(6000);
  const late = await picture();
  // Laying out again at the same size paints everything anew.
  await visit.page.evaluate(() => dispatchEvent(new Event("resize")));
  const sharp = await picture();
  expect(await greatestDifference(early, sharp)).toBeGreaterThan(20);
  expect(await greatestDifference(late, sharp)).toBeLessThan(5);
});

test.each(["sandbox?width=64&height=64&seed=1", "expanse?size=256&seed=1", "trial?level=5-1"])(
  "the ground of %s covers the screen, also as it scrolls",
  async (game) => {
    const visit = await browser.open(`#/play/${game}`, SMALL);
    await visit.press("Enter");
    await visit.wait(800);
    const blackShare = await visit.page.locator(".board canvas").first().evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new Uint32Array(data.buffer);
      return pixels.filter((pixel) => pixel << 8 === 0).length / pixels.length;
    });
    expect((await visit.state()).step).toBeGreaterThan(4);
    expect(blackShare).toBeLessThan(0.002);
  },
);

async function replayOf(mode, options, steps) {
  const game = await openGame(mode, options, { seed: 1 });
  for (let step = 0; step < steps; step++) game.step();
  const address = packReplay(game.replay());
  game.close();
  return address;
}

test("where a recording stops short of the game's end, the zoom button still offers the whole world", async () => {
  const address = await replayOf("sandbox", { width: 64, height: 64 }, 5);
  const visit = await browser.open(`#/replay/${address}`, SMALL);
  await visit.reaches("playing");
  await visit.press("End");
  await visit.reaches("over");
  await visit.wait(200);
  expect(await visit.page.locator(".zoom-button").getAttribute("aria-label"))
    .toBe("Show the whole world (Z)");
});

test("a ghost that lies across an edge stays inside the whole world's picture", async () => {
  const address = await replayOf(
    "sandbox",
    { width: 64, height: 64, foods: 1024, walls: false },
    99,
  );
  const visit = await browser.open(`#/race/${address}`, { reducedMotion: "reduce" });
  await visit.reaches("ready");
  await visit.sees(visit.page.locator(".ghost-chip"));
  await visit.press("Enter", "KeyZ");
  const coloursLeftOfPicture = () =>
    visit.page.locator(".board canvas").first().evaluate((canvas) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, 0, (width - height) / 2, height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  while ((await visit.state()).body[0][0] > 1) await visit.page.clock.fastForward(100);
  expect(await coloursLeftOfPicture()).toBe(1);
});

test("the whole world's picture has the food from just beyond the close view's edges", async () => {
  const visit = await browser.open("#/play/arena?size=64&rivals=40&seed=1", SMALL);
  await visit.page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    globalThis.beyond = 0;
    CanvasRenderingContext2D.prototype.drawImage = function (image, ...box) {
      const [x, y, width, height] = box, { canvas } = this;
      const gap = Math.max(-x - width, -y - height, x - canvas.width, y - canvas.height);
      if (box.length === 4 && width === height && canvas.isConnected && gap > 2) {
        globalThis.beyond++;
      }
      drawImage.call(this, image, ...box);
    };
  });
  await visit.press("Enter");
  while ((await visit.state()).phase !== "over") await visit.page.clock.fastForward(200);
  expect(await visit.page.evaluate("beyond")).toBe(0);
  await visit.wait(2000);
  expect(await visit.page.evaluate("beyond")).toBeGreaterThan(0);
});
