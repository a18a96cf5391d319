import type { FunctionComponent } from "preact";
import { checkValue } from "../engine/binding/checks.ts";
import type { HomeCard } from "../features/home/screen.tsx";
import { Screen as PlayScreen } from "../features/play/screen.tsx";
import { Screen as SettingsScreen } from "../features/settings/screen.tsx";
import type { Route } from "../ui/router.ts";

export type Screen = FunctionComponent<{ route: Route }>;

interface Destination {
  /** A feature's `screen.tsx`. */
  load(): Promise<{ Screen: Screen; HomeCard?: HomeCard }> | { Screen: Screen; HomeCard?: never };
  readonly hasHomeCard?: true;
}

/** By the first word of the address. A round needs the play screen and the settings, so they come with the app. */
const ROUTES: Record<string, Destination> = {
  play: { load: () => ({ Screen: PlayScreen }) },
  daily: { load: () => import("../features/daily/screen.tsx"), hasHomeCard: true },
  watch: { load: () => import("../features/watch/screen.tsx"), hasHomeCard: true },
  settings: { load: () => ({ Screen: SettingsScreen }) },
  scores: { load: () => import("../features/history/screen.tsx") },
  replay: { load: () => import("../features/replays/screen.tsx") },
  race: { load: () => import("../features/racing/screen.tsx") },
  leaderboard: { load: () => import("../features/leaderboard/screen.tsx") },
};

async function loadHome(): Promise<Screen> {
  const withCards = Object.values(ROUTES).filter(({ hasHomeCard }) => hasHomeCard);
  const [{ Home }, cards] = await Promise.all([
    import("../features/home/screen.tsx"),
    Promise.all(withCards.map(async ({ load }) => (await load()).HomeCard!)),
  ]);
  return () => <Home cards={cards} />;
}

export async function loadScreen(name: string): Promise<Screen> {
  if (!name) return loadHome();
  return (await ROUTES[checkValue<string>("", "page", name, Object.keys(ROUTES))].load()).Screen;
}
