// PLACEHOLDER
import type { Route } from "../router.ts";
export function RaceRoute(_props: { route: Route }): null {
  return null;
}
