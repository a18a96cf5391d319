import type { Dice } from "../../players/random.ts";
import type { Tab } from "./tab.ts";

const KEYS = [
  ..."plrkfdihmw#*SE1o%^aA[]+-0",
  ..."Control+z Control+z Control+y Space Space Delete Escape ArrowUp Shift+ArrowRight".split(" "),
];

const PASTED = [
  "#####\n#S*E#\n#####",
  "twists: mirror, wrap\nS.1..\n..1.E\n.*.1.",
  "S.E\n.?.\n...",
  `${"S.E".padEnd(1024, ".")}\n`.repeat(1024),
];

/** Runs in the page. */
function paste(text: string): void {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}

/** Opens the editor unless it is open, and draws, with keys pressed in the middle of strokes too. */
export async function editLevel({ page }: Tab, dice: Dice): Promise<string> {
  const map = page.locator(".edited-map");
  if (await map.count() === 0) await page.evaluate(() => location.hash = "#/editor");
  // A game in progress may ask first whether to leave.
  const box = await map.boundingBox({ timeout: 2000 }).catch(() => null);
  if (!box) return "not open";
  const trail: string[] = [];
  async function move(): Promise<void> {
    const [x, y] = [box!.width, box!.height].map((side) => dice.between(1, Math.floor(side)));
    trail.push(`${x},${y}`);
    await page.mouse.move(box!.x + x, box!.y + y, { steps: 3 });
  }
  async function press(): Promise<void> {
    trail.push(dice.pick(KEYS));
    await page.keyboard.press(trail.at(-1)!);
  }
  for (let strokes = dice.between(1, 5); strokes > 0; strokes--) {
    const button = dice.pick(["left", "left", "left", "right", "middle"] as const);
    await press();
    await move();
    await page.mouse.down({ button });
    await move();
    if (dice.oneIn(4)) await press();
    if (dice.oneIn(4)) await page.mouse.wheel(0, dice.between(-900, 900));
    await page.mouse.up({ button });
  }
  if (dice.oneIn(5)) await page.evaluate(paste, dice.pick(PASTED));
  else if (dice.oneIn(4)) await page.keyboard.press("t");
  return trail.join(" ");
}
