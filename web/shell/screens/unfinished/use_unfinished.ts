import type { Replay } from "../../../engine/replay/format.ts";
import { unfinishedChanges } from "../../../play/storage/storage_events.ts";
import { ownGame, type Unfinished, unfinishedGames } from "../../../play/storage/unfinished.ts";
import { useLoaded } from "../../hooks.ts";
import { playLink } from "../../links.ts";

/** The device's unfinished games, newest first and kept up to date. Undefined until they are read. */
export function useUnfinished(): Unfinished[] | undefined {
  return useLoaded(unfinishedGames, [unfinishedChanges.value]).value;
}

/** The game that this tab is about to take up, after a reload or at the player's wish. */
export async function gameToResume(): Promise<Unfinished | undefined> {
  const own = ownGame();
  return own ? (await unfinishedGames()).find(({ id }) => id === own) : undefined;
}

/** The address whose matches are on this game's terms, and so carry its marks. */
export function resumeLink({ mode, options, seed, marks, daily, player }: Replay): string {
  return playLink({
    mode,
    options,
    daily,
    watched: player === "pilot",
    seed: marks?.includes("chosen-seed") ? seed : undefined,
  });
}
