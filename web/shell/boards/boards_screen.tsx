// PLACEHOLDER
import type { Route } from "../router.ts";
export function BoardsScreen(_props: { route: Route }): null {
  return null;
}
