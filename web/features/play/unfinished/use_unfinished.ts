import type { Replay } from "../../../engine/replay/format.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import { playLink } from "../../../ui/links.ts";
import { unfinishedChanges } from "../../scores/mod.ts";
import { ownGame, type Unfinished, unfinishedGames } from "./store.ts";

/** The device's unfinished games, newest first and kept up to date. Undefined until they are read. */
export function useUnfinished(): Unfinished[] | undefined {
  return useLoaded(unfinishedGames, [unfinishedChanges.value]).value;
}

/** The game that this tab is about to take up, after a reload or at the player's wish. */
export async function gameToResume(): Promise<Unfinished | undefined> {
  const own = ownGame();
  return own ? (await unfinishedGames()).find(({ id }) => id === own) : undefined;
}

/** The address whose matches are with this game's settings, and so carry its marks. */
export function resumeLink({ mode, options, seed, marks, daily, player }: Replay): string {
  return playLink({
    mode,
    options,
    daily,
    watched: player === "pilot",
    seed: marks?.includes("chosen-seed") ? seed : undefined,
  });
}
