import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openGame, verifyReplay } from "../../../web/engine/mod.ts";
import { packReplay } from "../../../web/ui/packed_replay.ts";
import { useBrowser } from "../../support/browser.ts";

const browser = useBrowser();
const SMALL = { viewport: { width: 360, height: 640 } };
const TOUCH = { hasTouch: true, isMobile: true };

/** A frame at a time, each too short to be a stall. */
async function pass(visit, ms) {
  for (let left = ms; left > 0; left -= 200) {
    await visit.page.clock.fastForward(Math.min(left, 200));
  }
}

/** Halfway between two steps. */
const countDown = (visit) => pass(visit, 1850);

async function finish(visit) {
  while ((await visit.state()).phase !== "over") await visit.page.clock.fastForward(240);
  await visit.sees("Rematch");
}

async function savedReplay(visit) {
  const download = visit.page.waitForEvent("download");
  await (await visit.sees("Save as a file")).dispatchEvent("click");
  return JSON.parse(readFileSync(await (await download).path(), "utf8"));
}

const joined = (visit) =>
  visit.eventually(() => visit.page.locator("[data-joined=true] > span").allTextContents());

test("four join at one keyboard, each steers one snake, and a rematch adds to the tally", async () => {
  const visit = await browser.open("#/play/party?players=2&seconds=5&seed=3", SMALL);
  await visit.press("KeyS", "ArrowUp", "Numpad4");
  await joined(visit).toHaveLength(3);
  await visit.press("KeyL");
  await joined(visit).toEqual(["↑ ← ↓ →", "W A S D", "Num 8 4 5 6", "I J K L"]);
  expect(visit.page.url()).toContain("players=4");

  await visit.press("Enter");
  await countDown(visit);
  await visit.press("ArrowUp", "KeyS");
  await pass(visit, 100);
  // Neither restart nor help is set off by a stray finger.
  await visit.press("Numpad5", "KeyI", "KeyR", "KeyH");
  await pass(visit, 100);
  await visit.press("KeyP");
  await visit.sees("Paused");
  await pass(visit, 400);
  expect((await visit.state()).step).toBe(2);
  await visit.press("Enter");
  await finish(visit);

  const replay = await savedReplay(visit);
  expect(replay.inputs).toEqual(["U49.", "D49.", ".D48.", ".U48."]);
  const { scores } = await verifyReplay(replay);
  const points = () => visit.page.locator(".tally tbody tr:last-child td").allTextContents();
  expect(await points()).toEqual(scores.map(String));
  const winners = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
  expect(await visit.page.locator(".podium [value='1'] bdi").allTextContents())
    .toEqual(winners.map((seat) => `Player ${seat + 1}`));

  await visit.press("Enter");
  await finish(visit);
  await visit.sees("After 2 rounds");
  await visit.go("#/scores");
  await visit.sees(visit.page.locator(".game-tabs"));
  expect(await visit.page.locator(".game-tabs").innerText()).not.toContain("Party");
});

/** A snake can boost only once it has grown. In this round both have by then, without a turn. */
async function roundWithEarlyMeals() {
  const game = await openGame("party", { players: 2, seconds: 5 });
  for (let seed = 1;; seed++) {
    game.restart(seed);
    game.run("none", 8);
    if (game.scores.some((score) => score === 0)) continue;
    game.close();
    return { hash: `#/play/party?players=2&seconds=5&seed=${seed}`, grownMs: 800 };
  }
}

/** The first turn and whether there was a boost, by seat. */
const gist = ({ inputs }) =>
  inputs.map((text) => [/[UDLR]/i.exec(text)?.[0].toUpperCase(), /[^\dUDLR.]/.test(text)]);

test("each set of keys has a boost of its own", async () => {
  const { hash, grownMs } = await roundWithEarlyMeals();
  const visit = await browser.open(hash, SMALL);
  await visit.press("Enter");
  await countDown(visit);
  await pass(visit, grownMs);
  await visit.press("KeyQ");
  await finish(visit);
  expect(gist(await savedReplay(visit))).toEqual([[undefined, false], [undefined, true]]);
});

test.each([
  ["upright", { width: 360, height: 640 }, [100, 500], [200, 130]],
  ["on its side", { width: 640, height: 360 }, [130, 200], [500, 160]],
])(
  "two swipe at once on a screen that is %s, and a second finger boosts",
  async (_, viewport, first, second) => {
    const { hash, grownMs } = await roundWithEarlyMeals();
    const visit = await browser.open(hash, { viewport, ...TOUCH });
    await (await visit.sees(visit.page.locator(".prompt .primary"))).dispatchEvent("click");
    await countDown(visit);
    await pass(visit, grownMs);
    const moved = ([x, y], dx, dy) => [x + dx, y + dy];
    const swiped = [moved(first, 0, -40), moved(second, 0, 40)];
    await visit.touch("Start", first, second);
    await visit.touch("Move", ...swiped);
    await visit.touch("Start", ...swiped, moved(second, 30, 0));
    await visit.touch("End");
    await finish(visit);
    expect(gist(await savedReplay(visit))).toEqual([["U", false], ["D", true]]);
  },
);

// Browsers cannot emulate gamepads, so these stand in for two behind the browser's own interface.
function installSimulatedPads() {
  globalThis.pads = [0, 1].map((index) => ({
    index,
    axes: [0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  }));
  navigator.getGamepads = () => globalThis.pads;
}

test("each gamepad joins by a press and steers its own snake, and one that is unplugged pauses", async () => {
  const [A, START, UP, DOWN] = [0, 9, 12, 13];
  const visit = await browser.open("#/play/party?seconds=5&seed=1", {
    ...SMALL,
    init: installSimulatedPads,
  });
  async function tap(pad, button) {
    for (const pressed of [true, false]) {
      await visit.page.evaluate(
        ([pad, button, pressed]) => pads[pad].buttons[button].pressed = pressed,
        [pad, button, pressed],
      );
      await visit.wait(10);
    }
  }
  await visit.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await tap(1, A);
  await tap(0, DOWN);
  await joined(visit).toEqual(["Gamepad 2", "Gamepad 1"]);
  await tap(0, START);
  await tap(0, UP);
  await tap(1, DOWN);
  await countDown(visit);
  await visit.page.evaluate(() =>
    dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: pads[1] }))
  );
  await visit.sees("Paused");
  await tap(0, A);
  await finish(visit);
  expect((await savedReplay(visit)).inputs).toEqual(["D49.", "U49."]);
});

test("one person plays with rivals by any keys, and is asked before leaving", async () => {
  const visit = await browser.open("#/play/party?seed=1", SMALL);
  await visit.click("1", visit.page.getByRole("group", { name: "Players" }));
  await visit.eventually(() => visit.page.locator(".party-seats li").count()).toBe(1);
  await visit.click("6");
  await visit.eventually(async () => (await visit.state())?.alive).toBe(7);
  await visit.click("Start");
  await countDown(visit);
  await visit.press("KeyI");
  await pass(visit, 100);
  expect((await visit.state()).heading).toBe("up");
  await visit.click("All games");
  await visit.sees("Leave this game?");
});

test.each([
  ["players=5", "has keys for 4 players, and this link asks for 5"],
  ["size=512", "at most 128, and this link asks for 512"],
])("%s is refused with the reason, and a way to a room", async (query, reason) => {
  const visit = await browser.open(undefined, SMALL);
  await visit.page.goto(`${visit.url}#/play/party?${query}`);
  await visit.sees(reason);
  expect(await visit.page.getByRole("link", { name: "Play in a room" }).getAttribute("href")).toBe(
    "#/room",
  );
  await (await visit.sees("Play here with")).click();
  await visit.reaches("ready");
});

test("the viewer shows every score, from any seat, and offers no race", async () => {
  const game = await openGame("party", { players: 3, rivals: 9, size: 64, seconds: 20 }, {
    seed: 1,
    pilot: true,
  });
  game.autopilot(Infinity);
  const [address, scores] = [packReplay(game.replay()), [...game.scores].map(String)];
  game.close();
  expect(new Set(scores).size).toBe(3);

  const visit = await browser.open(`#/replay/${address}?seat=2`, {
    ...SMALL,
    reducedMotion: "reduce",
  });
  const { page } = visit;
  await visit.sees(page.locator(".seat-picker"));
  await visit.press("End");
  await visit.eventually(() => page.locator(".seat-picker b").allTextContents()).toEqual(scores);
  const shownScore = () => visit.eventually(() => page.locator(".readouts dd").first().innerText());
  async function picture() {
    await pass(visit, 1000);
    return page.locator(".board canvas").evaluate((canvas) => canvas.toDataURL());
  }
  await shownScore().toBe(scores[2]);
  const pictures = [await picture()];
  await page.locator(".seat-picker button", { hasText: "Player 2" }).click();
  await shownScore().toBe(scores[1]);
  pictures.push(await picture());
  await visit.click("Show the whole world");
  pictures.push(await picture());
  expect(new Set(pictures).size).toBe(3);
  expect(await page.locator(".about-replay .small-actions").innerText()).not.toMatch(/Race|Send/);

  await visit.go(`#/replay/${address}?seat=3`);
  await visit.sees("it must be 0 to 2");
  await visit.go(`#/race/${address}`);
  await visit.sees(`"party" is not allowed`);
});

test("in Watch the pilot plays every seat, also once a person has taken the first", async () => {
  const visit = await browser.open("#/watch/party?players=3&seconds=6&seed=1", SMALL);
  await visit.reaches("playing");
  await visit.sees(visit.page.locator(".score-strip"));
  await visit.press("KeyT");
  while ((await visit.state()).phase !== "over") await visit.page.clock.fastForward(240);
  await visit.click("Watch replay");
  await visit.sees(visit.page.locator(".seat-picker"));
  const download = visit.page.waitForEvent("download");
  await visit.click("Save");
  const { inputs, player } = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(player).toBe("pilot");
  expect(inputs.map((text) => text.replace(/[\d.]/g, "").length > 4)).toEqual([false, true, true]);
});
