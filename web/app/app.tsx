import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { CoilError } from "../engine/binding/errors.ts";
import { useLoaded } from "../ui/hooks.ts";
import { checkNoRepeats } from "../ui/links.ts";
import { type Route, route } from "../ui/router.ts";
import { Notice } from "./notice.tsx";
import { Problem } from "./problem.tsx";
import { loadScreen, type Screen, screenNameOf } from "./routes.tsx";

/** By name. A screen that has been shown before comes back with no empty frame. */
const screens = new Map<string, Screen>();

function Routed({ route }: { route: Route }): VNode | null {
  checkNoRepeats(route.query);
  const name = screenNameOf(route);
  const { error } = useLoaded(
    async () => screens.has(name) || screens.set(name, await loadScreen(name)),
    [],
  );
  if (error) throw error;
  const Shown = screens.get(name);
  return Shown ? <Shown route={route} /> : null;
}

/** A screen may throw, on a bad address for one, and the player is told why. */
function Guarded({ route }: { route: Route }): VNode {
  const [error] = useErrorBoundary((error) => {
    if (!(error instanceof CoilError)) console.error(error);
  });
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
