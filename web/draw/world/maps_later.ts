import type { Maps } from "./maps.ts";

/** Long enough to keep out of the way of all that a game needs in order to start. */
const DELAY_MS = 200;

let loaded: typeof Maps | undefined;
let asked = false;

/** The class of the maps, once it has loaded. Without it a game still plays, by its arrows. */
export function mapsIfLoaded(): typeof Maps | undefined {
  if (!asked) {
    setTimeout(() => import("./maps.ts").then(({ Maps }) => loaded = Maps, () => {}), DELAY_MS);
  }
  asked = true;
  return loaded;
}
