// PLACEHOLDER
import type { Route } from "../router.ts";
export function ScoresScreen(_props: { route: Route }): null {
  return null;
}
