import type { Score } from "../../../scores/ranking.ts";
import type { Ending } from "../../../scores/round.ts";
import { keepGame } from "./changes.ts";
import { lastName } from "./last_name.ts";

const recordings = new WeakMap<Ending, Promise<boolean>>();

/** Under the last name given, so that restarting at once loses nothing. */
export function scoreOf({ replay, ...ending }: Ending): Score {
  return { ...ending, name: lastName.peek(), hasReplay: !!replay };
}

/** Keeps a round as it stands, once however often it is called. False if another tab scored it first. */
export function record(ending: Ending): Promise<boolean> {
  const recording = recordings.get(ending) ??
    keepGame({ score: scoreOf(ending), replay: ending.replay });
  recordings.set(ending, recording);
  return recording;
}
