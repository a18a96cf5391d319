// A page in a room: its own turns on a bad network, and with the CPU slowed, its frames and joining late.
// COIL_BENCH_ROOM_SECONDS sets the length of the rounds.

import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { INPUT_CODES, type InputName } from "../../../web/engine/binding/inputs.ts";
import { linkOfRoom, type RoomAddress } from "../../../web/rooms/address.ts";
import { RoomClient } from "../../../web/rooms/client.ts";
import { MOST_PLAYERS } from "../../../web/rooms/protocol.ts";
import { makeRoom } from "../../../web/rooms/requests.ts";
import { readStepFrame } from "../../../web/rooms/step_frames.ts";
import { startRelay } from "../../browser/relay.ts";
import type { Figure } from "../report.ts";
import { gatherCrowd } from "../server/room_crowd.ts";
import { scratchSqlite, serve } from "../server/setup.ts";
import { median } from "../timing.ts";
import { emptyPageRate, steadyRate } from "./recording.ts";
import { fixResolution, type Session, slowDown, startSession } from "./session.ts";

const SECONDS = Number(Deno.env.get("COIL_BENCH_ROOM_SECONDS") ?? 120);
const SLOWDOWN = 6;
const COUNTDOWNS = 3;
const CIRCLE = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

async function hostRoom(address: RoomAddress, size: number, rivals: number): Promise<RoomClient> {
  const options = { size, rivals, seconds: SECONDS };
  const host = new RoomClient(address, {
    hostKey: await makeRoom(address, { mode: "party", options }),
  });
  await host.until(() => host.room);
  return host;
}

async function giveName(page: Page, address: RoomAddress, name: string): Promise<void> {
  await page.goto(linkOfRoom(address));
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
}

/** The page's time at the first frame in which it plays. */
async function untilPlaying(page: Page): Promise<number> {
  const playing = await page.waitForFunction(() =>
    globalThis.coil?.state()?.phase === "playing" && performance.now()
  );
  return await playing.jsonValue() as number;
}

/** Steers round and round, at uneven times, for as long as `goesOn`. */
async function circle(page: Page, goesOn: () => boolean): Promise<void> {
  for (let press = 0; goesOn(); press++) {
    await page.keyboard.press(CIRCLE[press % CIRCLE.length]);
    await sleep(200 + 37 * press % 100);
  }
}

/** Runs in the page. Presses a key on a board that stands still, and counts the frames until it differs. */
async function framesUntilTurnShows(): Promise<number> {
  const canvas = document.querySelector<HTMLCanvasElement>(".board canvas")!;
  const nextPicture = (): Promise<string> =>
    new Promise((resolve) => requestAnimationFrame(() => resolve(canvas.toDataURL())));
  let before = await nextPicture();
  for (let now; (now = await nextPicture()) !== before;) before = now;
  await new Promise((resolve) => setTimeout(resolve));
  document.body.dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowUp", bubbles: true }));
  let frames = 1;
  while (await nextPicture() === before) frames++;
  if (coil.state()!.step > 1) throw new Error("the countdown ended before the turn showed");
  return frames;
}

async function* ownTurns(session: Session, url: string): AsyncIterable<Figure> {
  const host = await hostRoom({ page: url, code: "TURNS" }, 48, 0);
  await using relay = await startRelay(url, { roundTripMs: 150, jitterMs: 30 });
  await using tab = await session.newTab({ reducedMotion: "reduce" });
  const { page } = tab;
  const sent: { step: number; input: InputName }[] = [];
  const played = new Map<number, number>();
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const message = JSON.parse(String(payload));
      if (message.type === "input") sent.push(message);
    }));
  host.listen((event) => {
    const codes = new Uint8Array(MOST_PLAYERS);
    if (event.type === "step") played.set(readStepFrame(event.frame, codes).step, codes[0]);
  });
  await giveName(page, { page: relay.url, code: "TURNS" }, "Page");
  await host.until(() => host.players.size === 1);

  const frames: number[] = [];
  for (let countdown = 1; countdown <= COUNTDOWNS; countdown++) {
    host.send({ type: "stop" });
    await page.locator(".room-lobby").waitFor();
    host.send({ type: "start" });
    await untilPlaying(page);
    frames.push(await page.evaluate(framesUntilTurnShows));
  }
  yield {
    name: "one's own turn shows in frame",
    value: Math.max(...frames),
    unit: "after it",
    atMost: 1,
    detail: `the worst of ${COUNTDOWNS}, in the countdown, when nothing else moves`,
  };

  sent.length = 0;
  await circle(page, () => host.room!.phase === "playing");
  host.close();
  const onTime = sent.filter(({ step, input }) => played.get(step) === INPUT_CODES[input]);
  yield {
    name: "turns that land on the step that the player saw",
    value: 100 * onTime.length / sent.length,
    unit: "%",
    atLeast: 99,
    detail: `${onTime.length} of ${sent.length}, at a round trip of 150 ms ± 30`,
  };
}

async function* fullRoom(session: Session, url: string): AsyncIterable<Figure> {
  const emptyRate = await emptyPageRate(session, SLOWDOWN);
  const address = { page: url, code: "FULL" };
  const host = await hostRoom(address, 256, 255);
  using _crowd = await gatherCrowd({ url, codes: [address.code], eachRoom: 29 });
  const rates: number[] = [];
  {
    await using tab = await session.newTab();
    await fixResolution(tab, "sharp");
    await giveName(tab.page, address, "Page");
    await host.until(() => host.players.size === 30);
    host.send({ type: "start" });
    await tab.page.waitForFunction(() => (coil.state()?.step ?? 0) > 10);
    await slowDown(tab, SLOWDOWN);
    const steering = circle(tab.page, () => rates.length < 5);
    while (rates.length < 5) rates.push(await steadyRate(tab.page, Math.min(2000, 20 * SECONDS)));
    await steering;
  }
  yield {
    name: `30 people and 255 rivals at ${SLOWDOWN}×`,
    value: 100 * median(rates) / emptyRate,
    unit: "% of an empty page's frames",
    atLeast: 90,
    detail: rates.map((rate) => Math.round(100 * rate / emptyRate)).join(" "),
  };

  await using tab = await session.newTab();
  const { page } = tab;
  const lateMs = host.round!.startAtMs + 1000 * (SECONDS - 20) - host.clock.offsetMs;
  await sleep(Math.max(0, lateMs - performance.now()));
  await slowDown(tab, SLOWDOWN);
  await page.goto(linkOfRoom(address));
  await page.getByLabel("Your name").fill("Late");
  const pressedAtMs = await page.evaluate(() => performance.now());
  await page.keyboard.press("Enter");
  const joinedMs = await untilPlaying(page) - pressedAtMs;
  const step = await page.evaluate(() => coil.state()!.step);
  yield {
    name: `from giving a name to playing, at ${SLOWDOWN}×`,
    value: joinedMs,
    unit: "ms",
    atMost: 2000,
    detail: `at step ${step} of ${10 * SECONDS}`,
  };
  await page.reload({ waitUntil: "commit" });
  yield {
    name: `from a reload to playing, at ${SLOWDOWN}×`,
    value: await untilPlaying(page),
    unit: "ms",
  };
  host.close();
}

export default async function* (): AsyncIterable<Figure> {
  await using scratch = await scratchSqlite();
  await using server = await serve(scratch.db);
  await using session = await startSession();
  yield* ownTurns(session, server.url);
  yield* fullRoom(session, server.url);
}
