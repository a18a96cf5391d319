// PLACEHOLDER
import type { Route } from "../router.ts";
export function ViewerRoute(_props: { route: Route }): null {
  return null;
}
