import { readFileSync } from "node:fs";
import { menuSetups, offeredSetups } from "../../web/engine/menu.ts";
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

/** The two ends of a game's menu: of what is ranked, if anything is. */
export function firstAndLast(mode) {
  const setups = menuSetups(mode).length > 0 ? menuSetups(mode) : offeredSetups(mode);
  return [...new Set([setups[0], setups.at(-1)])];
}
