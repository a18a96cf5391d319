import { expect, test } from "vitest";
import { MODES } from "../../web/engine/catalog.ts";
import { PAINTS } from "../../web/ui/themes/appearance.ts";
import { newVisit, useBrowser } from "../support/browser.ts";
import { SMALL } from "../support/device.ts";

const browser = useBrowser();

const GAME = "#/play/classic?seed=1";
const choosing = (name, value) => `localStorage.setItem("coil.1.${name}", '${value}');`;
const themeOf = (visit) =>
  visit.eventually(() => visit.page.locator("html").getAttribute("data-theme"));

/** Polls the colours that each cover at least 40 of the board's pixels. */
function coloursOn(visit) {
  return visit.eventually(() =>
    visit.page.locator(".board canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const counts = new Map();
      for (let at = 0; at < data.length; at += 4) {
        const rgb = data[at] << 16 | data[at + 1] << 8 | data[at + 2];
        counts.set(rgb, (counts.get(rgb) ?? 0) + 1);
      }
      return [...counts].filter(([, count]) => count >= 40)
        .map(([rgb]) => rgb.toString(16).padStart(6, "0"));
    })
  );
}

test("page, board and browser bar follow the system", async () => {
  const visit = await browser.open(GAME, { ...SMALL, init: choosing("theme", '"plaid"') });
  const { page } = visit;
  await themeOf(visit).toBe("light");
  await page.emulateMedia({ colorScheme: "dark" });
  await coloursOn(visit).toContain("16302f");
  expect(await page.locator("[name=theme-color]").getAttribute("content")).toBe("#0b1719");

  await page.emulateMedia({ contrast: "more" });
  await themeOf(visit).toBe("contrast");
  await coloursOn(visit).toContain("ffe600");
  await page.emulateMedia({ contrast: "no-preference" });
  await themeOf(visit).toBe("dark");
  await page.emulateMedia({ forcedColors: "active" });
  await themeOf(visit).toBe("contrast");
});

test("choices show at once, in other tabs too, and Original has each game's colours", async () => {
  const visit = await browser.open(GAME, SMALL);
  const settings = await newVisit(visit.page.context(), visit.url);
  await settings.go("#/settings");
  await settings.click("Original");
  await themeOf(settings).toBe("original");
  const [grey, orange, green, blue, red] = ["d3d3d3", "ff8c00", "008000", "0000ff", "e00000"];
  await coloursOn(visit).toEqual(expect.arrayContaining([grey, orange, green, blue, red]));

  await settings.click("Violet", settings.page.getByRole("group", { name: "Body colour" }));
  await coloursOn(visit).toEqual(expect.arrayContaining([orange, "7a3fd1"]));
  await visit.page.reload();
  await coloursOn(visit).toEqual(expect.arrayContaining([grey, "7a3fd1"]));

  await visit.page.setViewportSize({ width: 900, height: 900 });
  await visit.go("#/play/rush");
  await coloursOn(visit).toEqual(expect.arrayContaining(["ff0000", blue]));
});

test("the chosen theme shows before the app has arrived", async () => {
  const visit = await browser.open(undefined, { ...SMALL, init: choosing("theme", '"lcd"') });
  const { page } = visit;
  const requested = Promise.withResolvers();
  await page.route("**/app-*.js", requested.resolve);
  await page.goto(visit.url + GAME, { waitUntil: "commit" });
  const request = await requested.promise;
  const ground = () =>
    page.evaluate(() => document.body && getComputedStyle(document.body).backgroundColor);
  await visit.eventually(ground).toBe("rgb(169, 196, 108)");
  await request.continue();
  await coloursOn(visit).toContain("bcd483");
});

function contrast(...colours) {
  const [first, second] = colours.map((colour) => {
    const [red, green, blue] = colour.match(/\d+/g).map((part) =>
      ((part / 255 + 0.055) / 1.055) ** 2.4
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(first / second, second / first);
}

test("every colour that a player can choose stands out 3 to 1 from every field", async () => {
  // The home screen loads every game, and so its colours.
  const visit = await browser.open("#/", SMALL);
  await visit.sees("Start here");
  await visit.go("#/settings");
  for (
    const [name, theme] of [["Light", "light"], ["Dark", "dark"], ["High contrast", "contrast"], [
      "Original",
      "original",
    ]]
  ) {
    await visit.click(name);
    await themeOf(visit).toBe(theme);
    const { paints, fields } = await visit.page.evaluate(([modes, paints]) => {
      const room = document.body.appendChild(document.createElement("div"));
      const canvas = room.appendChild(document.createElement("canvas"));
      const read = (name, mode) => {
        room.dataset.mode = mode;
        canvas.style.color = `var(--${name})`;
        return getComputedStyle(canvas).color;
      };
      const regions = ["meadow", "desert", "heath", "lagoon", "canyon", "tundra"];
      return {
        paints: paints.map((paint) => read(`paint-${paint}`)),
        fields: [
          ...modes.flatMap((mode) => [read("field", mode), read("field-alt", mode)]),
          ...regions.map((region) => read(region)),
        ],
      };
    }, [MODES, PAINTS.slice(1)]);
    expect(new Set(paints).size).toBe(PAINTS.length - 1);
    for (const paint of paints) {
      for (const field of fields) {
        expect(contrast(paint, field), `${paint} on ${field}`).toBeGreaterThan(3);
      }
    }
  }
});

test("the page can be installed from a subfolder, and its link has a preview", async () => {
  const visit = await browser.open("#/settings", SMALL);
  const { page, url } = visit;
  await visit.wait(1000);
  expect(await page.locator("link[rel=icon]").getAttribute("href")).toBe("icon.svg");
  const cdp = await page.context().newCDPSession(page);
  const { errors, manifest } = await cdp.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Coil", startUrl: url, scope: url });

  const sizeOf = async (address) => {
    const png = new DataView(await (await fetch(new URL(address, url))).arrayBuffer());
    return `${png.getUint32(16)}x${png.getUint32(20)}`;
  };
  const sizes = await Promise.all(manifest.icons.map((icon) => sizeOf(icon.url)));
  expect(sizes).toEqual(["192x192", "512x512", "512x512"]);
  expect(await sizeOf(await page.locator("[property='og:image']").getAttribute("content"))).toBe(
    "1200x630",
  );
});
