import { loadTextTools } from "#text_tools";
import type { FunctionComponent } from "preact";
import { checkValue } from "../engine/binding/checks.ts";
import { Screen as PlayScreen } from "../features/play/screen.tsx";
import { loadViews } from "../games/views.ts";
import { translateScreens } from "../ui/language.ts";
import type { Route } from "../ui/router.ts";
import { loadScreenStyles } from "./screen_styles.ts";

export type Screen = FunctionComponent<{ route: Route }>;

/** The play screen comes with the app. These are the others, by the first word of the address. */
const ON_DEMAND: Record<string, () => Promise<{ Screen: Screen }>> = {
  settings: () => import("../features/settings/screen.tsx"),
  lab: () => import("../features/lab/screen.tsx"),
  map: () => import("../features/map/screen.tsx"),
  daily: () => import("../features/daily/screen.tsx"),
  editor: () => import("../features/editor/screen.tsx"),
  watch: () => import("../features/watch/screen.tsx"),
  scores: () => import("../features/history/screen.tsx"),
  replay: () => import("../features/replays/screen.tsx"),
  race: () => import("../features/racing/screen.tsx"),
  room: () => import("../features/rooms/screen.tsx"),
  leaderboard: () => import("../features/leaderboard_screen/screen.tsx"),
};

/** Games that are not played on the play screen, by the first two words of the address. */
const OWN_SCREENS: typeof ON_DEMAND = {
  "play/party": () => import("../features/party/screen.tsx"),
};

export function screenNameOf({ screen, subject }: Route): string {
  const path = `${screen}/${subject}`;
  return path in OWN_SCREENS ? path : screen;
}

/** The home screen shows every game, so they are asked for beside it. */
async function loadHome(): Promise<{ Screen: Screen }> {
  const [home] = await Promise.all([import("../features/home/screen.tsx"), loadViews()]);
  return home;
}

export async function loadScreen(name: string): Promise<Screen> {
  if (name === "play") return PlayScreen;
  if (name.includes("/")) return (await OWN_SCREENS[name]()).Screen;
  if (name) checkValue("", "page", name, ["play", ...Object.keys(ON_DEMAND)]);
  const [{ Screen }] = await Promise.all([
    (ON_DEMAND[name] ?? loadHome)(),
    loadScreenStyles(),
    // Any of these may meet a level of one's own, and has words that no round has.
    loadTextTools(),
    translateScreens(),
  ]);
  return Screen;
}
