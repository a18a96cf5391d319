import type { VNode } from "preact";
import type { Route } from "../../ui/router.ts";
import { OpenScreen } from "./open_screen.tsx";
import { Viewer } from "./viewer.tsx";
import { WithReplay } from "./with_replay.tsx";

export function Screen({ route }: { route: Route }): VNode {
  return route.subject ? <WithReplay route={route} seekable Screen={Viewer} /> : <OpenScreen />;
}
