import { RoomClient } from "../../../web/rooms/client.ts";
import { makeNewRoom } from "../../../web/rooms/requests.ts";
import type { Dice } from "../../players/random.ts";
import { randomRoomGame } from "../rooms/games.ts";
import type { Tab } from "./tab.ts";

/** A game in progress may ask first whether to leave, so what is awaited here may never come. */
const SOON = { timeout: 5000 };

async function giveName({ page }: Tab): Promise<void> {
  await page.locator(".room-name input").fill("Player", SOON);
  await page.keyboard.press("Enter");
  await page.locator(".room-name").waitFor({ state: "detached", ...SOON });
}

/** By keys, as a click misses on a page that has been pinched larger. */
async function host(tab: Tab): Promise<string> {
  await tab.page.evaluate(() => location.hash = "#/room");
  await tab.page.locator(".room-entrance > section .primary").press("Enter", SOON);
  await giveName(tab);
  await tab.page.locator("main .primary:enabled").first().press("Enter", SOON);
  return "as its host";
}

/** A simulated host starts a short round, and goes away. */
async function join(tab: Tab, dice: Dice): Promise<string> {
  const game = randomRoomGame(dice);
  const { address, hostKey } = await makeNewRoom(tab.url, game);
  const client = new RoomClient(address, { name: "Host", hostKey });
  try {
    const part = dice.oneIn(5) ? "/screen" : "";
    await tab.page.evaluate((hash) => location.hash = hash, `#/room/${address.code}${part}`);
    if (!part) await giveName(tab);
    await client.until(() => client.room);
    client.send({ type: "start" });
    await client.until(() => client.room!.phase === "playing");
    return `${game.mode}${part}`;
  } finally {
    client.close();
  }
}

/** Makes a room or joins one, and stays until a round's countdown is over. */
export async function visitRoom(tab: Tab, dice: Dice): Promise<string> {
  try {
    const done = await (dice.oneIn(3) ? host(tab) : join(tab, dice));
    await tab.page.waitForTimeout(3000);
    return done;
  } catch (error) {
    if (await tab.page.locator("dialog:modal").count() === 0) throw error;
    return "not open";
  }
}
