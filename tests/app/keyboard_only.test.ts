import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { crash, wallsAt } from "../support/device.ts";

const browser = useBrowser();

const MOST_TABS = 150;

/** The focused element's name, and whether a ring shows round it, on screen. */
function focusOf({ page }) {
  return page.evaluate(() => {
    const focused = document.activeElement;
    const ringed = [focused, focused.closest("label")].some((each) =>
      each && getComputedStyle(each).outlineStyle === "solid"
    );
    const { bottom, top } = focused.getBoundingClientRect();
    return {
      tag: focused.localName,
      name: focused.ariaLabel ?? (focused.labels?.[0] ?? focused).textContent.trim(),
      shows: ringed && bottom > 0 && top < innerHeight,
      inDialog: !!focused.closest("dialog"),
    };
  });
}

const focused = (visit) => visit.eventually(() => focusOf(visit));

/** Presses Tab until `name` has the focus, which must show at every stop. */
async function tabTo(visit, name) {
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    await visit.press("Tab");
    const focus = await focusOf(visit);
    if (focus.tag !== "body") expect(focus).toMatchObject({ shows: true });
    if (focus.name === name) return;
  }
  throw new Error(`Tab never reaches ${name}`);
}

async function choose(visit, name) {
  await tabTo(visit, name);
  await visit.press("Enter");
}

test("from the home screen through a game to its saved score, with the result spoken", async () => {
  const visit = await browser.open("");
  const { page } = visit;
  await visit.sees("Nine levels");
  await choose(visit, "Play Classic");
  await focused(visit).toMatchObject({ tag: "main" });

  await choose(visit, "Walls");
  await visit.eventually(() => page.url()).toContain("walls=true");
  await focused(visit).toMatchObject({ name: "Walls", shows: true });
  await choose(visit, "3");
  await visit.eventually(() => page.url()).toContain("level=3");
  await focused(visit).toMatchObject({ name: "3", shows: true });

  const score = await crash(visit);
  await visit.eventually(() => page.getByRole("alert").innerText())
    .toMatch(new RegExp(`You hit the wall\\s+${score}\\s+New best`));
  await tabTo(visit, "Your name");
  await page.keyboard.type("Ann\n");
  await visit.sees(page.getByRole("status").filter({ hasText: "Kept as Ann" }));

  await choose(visit, "History and progress");
  await focused(visit).toMatchObject({ tag: "h1", name: "My scores" });
  await visit.sees("Ann");
  await choose(visit, "Settings");
  await focused(visit).toMatchObject({ tag: "h1", name: "Settings" });
  await visit.sees("Phone LCD");
  await choose(visit, "Phone LCD");
  await visit.eventually(() => page.locator("html").getAttribute("data-theme")).toBe("lcd");
});

test.each(["Help", "Scores", "Settings"])(
  "the %s dialog holds the focus and returns it",
  async (name) => {
    const visit = await browser.open(wallsAt(1));
    await choose(visit, name);
    await focused(visit).toMatchObject({ inDialog: true });
    // Past either end is the browser's own bar, and never the page behind.
    for (const key of ["Shift+Tab", "Shift+Tab", "Shift+Tab", "Tab", "Tab", "Tab", "Tab"]) {
      await visit.press(key);
      expect(await focusOf(visit)).toSatisfy(({ tag, inDialog }) => inDialog || tag === "body");
    }
    await visit.press("Escape");
    await focused(visit).toMatchObject({ name, inDialog: false, shows: true });
  },
);

test("after a dialog that was opened by a click, Enter goes to the game", async () => {
  const visit = await browser.open(wallsAt(1));
  await visit.click("Help");
  await focused(visit).toMatchObject({ inDialog: true });
  await visit.press("Escape");
  await focused(visit).toMatchObject({ tag: "main" });
  await visit.press("Enter");
  await visit.reaches("playing");
});
