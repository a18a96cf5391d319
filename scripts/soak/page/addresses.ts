import { LEVEL_IDS } from "../../../web/engine/binding/tiles/campaign.ts";
import { MODES, SOLO_MODES } from "../../../web/engine/catalog.ts";
import { DAY_MS, utcDate } from "../../../web/engine/daily.ts";
import { offeredSetups } from "../../../web/engine/menu.ts";
import { setupKey } from "../../../web/engine/setup.ts";
import type { Dice } from "../../players/random.ts";

/** Each of these must be refused with a reason. */
export const WRONG_ADDRESSES = [
  "#/nowhere",
  "#/play/chess",
  "#/play/classic?level=12",
  "#/play/party?players=5",
  "#/watch/rush?speed=7",
  "#/daily/2999-01-01",
  "#/scores/chess",
  "#/replay/none",
  "#/editor?level=9-9",
];

const MENU_ADDRESSES = ["", "settings", "scores", "leaderboard", "replay", "daily", "room"]
  .map((screen) => `#/${screen}`);

/** Visited in turn, as chance alone misses one or two of them in a short soak. */
export const TOUR = ["#/map/trial", ...MODES.map((mode) => `#/play/${mode}`)];

function gameAddress(screen: string, dice: Dice): string {
  const [mode, query] = setupKey(dice.pick(offeredSetups(dice.pick(MODES)))).split("?");
  const options = new URLSearchParams(query);
  if (dice.oneIn(5)) options.set("seed", String(dice.between(1, 3)));
  // Remix has an option that is called `speed`.
  const paceName = mode === "remix" ? "pace" : "speed";
  if (screen === "watch") options.set(paceName, dice.pick(["1", "10", "1000", "max"]));
  return `#/${screen}/${mode}${options.size > 0 ? `?${options}` : ""}`;
}

/** Any screen, and most often a game. */
export function randomAddress(dice: Dice): string {
  if (!dice.oneIn(3)) return gameAddress(dice.oneIn(3) ? "watch" : "play", dice);
  return dice.pick([
    ...MENU_ADDRESSES,
    "#/map/trial",
    gameAddress("lab", dice),
    `#/scores/${dice.pick(SOLO_MODES)}`,
    `#/leaderboard/${dice.pick(SOLO_MODES)}`,
    dice.pick(["#/editor", "#/editor/drafts", `#/editor?level=${dice.pick(LEVEL_IDS)}`]),
    `#/daily/${utcDate(Date.now() - dice.between(0, 9) * DAY_MS)}`,
    dice.pick(WRONG_ADDRESSES),
  ]);
}
