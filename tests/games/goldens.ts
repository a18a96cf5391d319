import { readFileSync } from "node:fs";
import { catalog, MODES } from "../../web/engine/mod.ts";

/** Every revision of every game, each of which must have a file in its game's folder. */
export const REVISIONS = MODES.flatMap((mode) =>
  Array.from({ length: catalog[mode].revision }, (_, index) => [mode, index + 1])
);

export function goldenReplays(mode, revision = catalog[mode].revision) {
  return JSON.parse(
    readFileSync(new URL(`${mode}/${mode}.${revision}.json`, import.meta.url), "utf8"),
  );
}
