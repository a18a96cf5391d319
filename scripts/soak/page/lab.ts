import type { Dice } from "../../players/random.ts";
import type { Tab } from "./tab.ts";

const BOTS = [
  `const move = (state) => ["up", "right", "down", "left"][state.step % 4]`,
  `function move(state) { console.log(state); return "none" }`,
  `const move = () => "sideways"`,
  `const move = () => missing`,
  `function move() { for (;;); }`,
  `const move = () => move()`,
  `function move( {`,
];

/** Opens the lab unless it is open, and runs the bot that is there or one that it writes. */
export async function runBot({ page }: Tab, dice: Dice): Promise<string> {
  const code = page.locator(".cm-content");
  if (await code.count() === 0) await page.evaluate(() => location.hash = "#/lab");
  // A game in progress may ask first whether to leave.
  if (!await code.focus({ timeout: 5000 }).then(() => true, () => false)) return "not open";
  const bot = dice.oneIn(3) ? undefined : dice.pick(BOTS);
  if (bot) {
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.insertText(bot);
  }
  await page.keyboard.press("ControlOrMeta+Enter");
  await page.waitForTimeout(dice.between(0, 1500));
  return bot ?? "as it is";
}
