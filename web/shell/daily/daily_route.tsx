// PLACEHOLDER
import type { Route } from "../router.ts";
export function DailyRoute(_props: { route: Route }): null {
  return null;
}
