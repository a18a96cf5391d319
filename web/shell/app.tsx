import type { FunctionComponent, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { checkValue } from "../engine/setup.ts";
import { lazyScreen } from "./lazy.tsx";
import { checkNoRepeats } from "./links.ts";
import { Notice } from "./notice.tsx";
import { PlayRoute } from "./screens/play/play_route.tsx";
import { Problem } from "./problem.tsx";
import { type Route, route } from "./router.ts";

type Screen = FunctionComponent<{ route: Route }>;

const Home: Screen = lazyScreen(async () => (await import("./screens/home/home.tsx")).Home);

/** By the first word of the address. Only the play screen is part of the first download. */
const SCREENS: Record<string, Screen> = {
  play: PlayRoute,
  watch: lazyScreen(async () => (await import("./screens/watch/watch_route.tsx")).WatchRoute),
  settings: lazyScreen(async () =>
    (await import("./screens/settings/settings.tsx")).SettingsScreen
  ),
  daily: lazyScreen(async () => (await import("./screens/daily/daily_route.tsx")).DailyRoute),
  scores: lazyScreen(async () => (await import("./screens/scores/scores_screen.tsx")).ScoresScreen),
  replay: lazyScreen(async () => (await import("./screens/replays/viewer_route.tsx")).ViewerRoute),
  race: lazyScreen(async () => (await import("./screens/racing/race_route.tsx")).RaceRoute),
  leaderboard: lazyScreen(async () =>
    (await import("./screens/leaderboard/leaderboard_screen.tsx")).LeaderboardScreen
  ),
};

function Routed({ route }: { route: Route }): VNode {
  checkNoRepeats(route.query);
  const name = route.screen && checkValue<string>("", "page", route.screen, Object.keys(SCREENS));
  const Screen = name ? SCREENS[name] : Home;
  return <Screen route={route} />;
}

/** A screen may throw, on a bad address for one, and the player is told why. */
function Guarded({ route }: { route: Route }): VNode {
  const [error] = useErrorBoundary();
  return error ? <Problem error={error} subject={route.subject} /> : <Routed route={route} />;
}

export function App(): VNode {
  return (
    <>
      <Guarded key={route.value.hash} route={route.value} />
      <Notice />
    </>
  );
}
