import type { Dice } from "../../players/random.ts";
import { randomAddress, TOUR } from "./addresses.ts";
import { editLevel } from "./editor.ts";
import { runBot } from "./lab.ts";
import { visitRoom } from "./room.ts";
import type { Tab } from "./tab.ts";

/** Does something that a player could. It may return the particulars, for the trail. */
type Action = (tab: Tab, dice: Dice) => Promise<string | void>;

type Point = { x: number; y: number };

const STEERING_KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight KeyW KeyD Numpad7 Space".split(" ");
const OTHER_KEYS =
  "Enter Escape Tab Shift KeyP KeyR KeyH KeyM KeyZ Home End Comma Period Minus Equal"
    .split(" ");
const NAMES = ["Player", "玩家", "<b>&amp;", "=1+1", " ", "far too long for a name"];
const NUMBERS = ["4", "30", "500", "0", "-1", "99999999"];
const SCREENS = [[320, 568], [568, 320], [390, 844], [844, 390], [768, 1024], [1280, 720]];
/** With no input, these end within a few seconds. */
const SHORT_GAMES = ["rainbow", "rainbow?seed=1", "orbs", "rush", "lander"];
const WAYS_TO_PLAY = "dialog .actions > :first-child, .play:not(:has(dialog)) .prompt .primary";
const CONTROLS = "a[href], button, input, select, summary, label";

function anywhere({ page }: Tab, dice: Dice): Point {
  const { width, height } = page.viewportSize()!;
  return { x: dice.between(0, width - 1), y: dice.between(0, height - 1) };
}

const mashKeys: Action = async ({ page }, dice) => {
  const keys = Array.from(
    { length: dice.between(1, 6) },
    () => dice.pick(dice.oneIn(2) ? OTHER_KEYS : STEERING_KEYS),
  );
  const held = keys.filter(() => dice.oneIn(4));
  for (const key of keys) await page.keyboard[held.includes(key) ? "down" : "press"](key);
  for (const key of held) await page.keyboard.up(key);
  return keys.join(" ");
};

/** Taps or swipes, with one finger or two. */
const touch: Action = async (tab, dice) => {
  const ids = dice.oneIn(4) ? [0, 1] : [0];
  const moves = Array<"touchMove">(dice.between(0, 3)).fill("touchMove");
  const path: string[] = [];
  for (const type of ["touchStart" as const, ...moves]) {
    const touchPoints = ids.map((id) => ({ id, ...anywhere(tab, dice) }));
    path.push(touchPoints.map(({ x, y }) => `${x},${y}`).join("+"));
    await tab.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  const type = dice.oneIn(8) ? "touchCancel" : "touchEnd";
  await tab.cdp.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
  return path.join(" ");
};

/** Runs in the page. Scrolls to one of the controls on show, preferring those of a result. */
function findControl([selector, draw]: readonly [string, number]) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ??
    (draw % 4 ? document.querySelector(".result") : null) ?? document;
  const controls = [...scope.querySelectorAll<HTMLInputElement>(selector)].filter((each) =>
    each.checkVisibility({ visibilityProperty: true }) && !each.closest("[inert], :disabled")
  );
  const control = controls[(draw >> 2) % controls.length];
  if (!control) return undefined;
  control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const name = control.ariaLabel ?? control.textContent!.trim().slice(0, 30);
  return { x: x + width / 2, y: y + height / 2, name, type: control.type ?? control.localName };
}

const useControl: Action = async ({ page }, dice) => {
  const control = await page.evaluate(findControl, [CONTROLS, dice.between(0, 1 << 20)] as const);
  if (!control) return "none";
  const { x, y, name, type } = control;
  if (dice.oneIn(3)) await page.touchscreen.tap(x, y);
  else await page.mouse.click(x, y, { clickCount: dice.oneIn(6) ? 2 : 1 });
  const typed = { text: NAMES, number: NUMBERS }[type];
  if (typed) {
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.insertText(dice.pick(typed));
  } else if (type.startsWith("select")) await page.keyboard.press(dice.pick(STEERING_KEYS));
  if (typed || type.startsWith("select")) await page.keyboard.press("Enter");
  return `${type} "${name}"`;
};

const resize: Action = async ({ page }, dice) => {
  const [width, height] = dice.oneIn(3)
    ? [dice.between(320, 1100), dice.between(240, 800)]
    : dice.pick(SCREENS);
  await page.setViewportSize({ width, height });
  return `${width}x${height}`;
};

/** A browser under automation always has the focus and is always visible, so the events are made here. */
const lookAway: Action = ({ page }, dice) =>
  page.evaluate(async ([hides, awayMs]) => {
    function setAway(away: boolean): void {
      dispatchEvent(new Event(away ? "blur" : "focus"));
      if (!hides) return;
      Object.defineProperties(document, {
        hidden: { value: away, configurable: true },
        visibilityState: { value: away ? "hidden" : "visible", configurable: true },
      });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }
    setAway(true);
    await new Promise((resolve) => setTimeout(resolve, awayMs));
    setAway(false);
    return hides ? "hidden" : "blurred";
  }, [dice.oneIn(2), dice.between(0, 300)] as const);

const navigate: Action = ({ page }, dice) =>
  page.evaluate((hash) => location.hash = hash, randomAddress(dice));

let tourStops = 0;

const tour: Action = ({ page }) =>
  page.evaluate((hash) => location.hash = hash, TOUR[tourStops++ % TOUR.length]);

/** Back or forward, but never out of the site. */
const travel: Action = ({ page }, dice) =>
  page.evaluate((distance) => {
    type Places = { entries(): unknown[]; currentEntry: { index: number } };
    const { navigation } = globalThis as unknown as { navigation: Places };
    if (navigation.entries()[navigation.currentEntry.index + distance]) history.go(distance);
    return String(distance);
  }, dice.pick([-1, -1, -1, -2, 1, 1]));

/** Leaves a game to itself for a while, which is how most of them come to a result. */
const letRun: Action = async ({ page }, dice) => {
  if (await page.locator(".play:is([data-phase=ready], [data-phase=paused])").count() > 0) {
    await page.keyboard.press("Enter");
  }
  for (let waits = dice.between(1, 12); waits > 0; waits--) {
    await page.waitForTimeout(250);
    if (await page.locator(".play:not([data-phase=over])").count() === 0) return;
  }
};

/** Loses a short game and uses its result, which is the way to names, replays, races and boards. */
const finishGame: Action = async (tab, dice) => {
  const { page } = tab;
  await page.evaluate((hash) => location.hash = hash, `#/play/${dice.pick(SHORT_GAMES)}`);
  for (let waits = 0; waits < 30 && await page.locator(".result").count() === 0; waits++) {
    await page.waitForTimeout(200);
    await page.evaluate((next) => document.querySelector<HTMLElement>(next)?.click(), WAYS_TO_PLAY);
  }
  // A result ignores the first taps, which were meant for the game.
  await page.waitForTimeout(700);
  return `${await useControl(tab, dice)}, ${await useControl(tab, dice)}`;
};

/** Each action, and its weight. */
const ACTIONS: Record<string, [Action, number]> = {
  "control": [useControl, 18],
  "keys": [mashKeys, 8],
  "touch": [touch, 5],
  "navigate": [navigate, 4],
  "tour": [tour, 2],
  "let-run": [letRun, 2],
  "finish-game": [finishGame, 2],
  "edit-level": [editLevel, 3],
  "run-bot": [runBot, 1],
  "visit-room": [visitRoom, 1],
  "back-or-forward": [travel, 3],
  "resize": [resize, 2],
  "look-away": [lookAway, 2],
  "reload": [async ({ page }) => void await page.reload(), 1],
};

const TICKETS = Object.entries(ACTIONS)
  .flatMap(([name, [action, weight]]) => Array<[string, Action]>(weight).fill([name, action]));

export function pickAction(dice: Dice): [name: string, action: Action] {
  return dice.pick(TICKETS);
}
