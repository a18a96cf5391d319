import { effect } from "@preact/signals";
import { isSolo } from "../../../engine/setup.ts";
import { checkName } from "../../../scores/names.ts";
import type { Score } from "../../../scores/ranking.ts";
import type { Ending } from "../../../scores/round.ts";
import { setting } from "../../../ui/setting.ts";
import { keepGame } from "./changes.ts";
import { latestMode } from "./scores.ts";
import { scoreChanges } from "./storage_events.ts";

/** The name that the player last gave, under which the next game is kept. */
export const lastName = setting(
  "name",
  "",
  (name) => typeof name === "string" && "name" in checkName(name),
);

const recordings = new WeakMap<Ending, Promise<boolean>>();

/** Under the last name given, so that restarting at once loses nothing. */
export function scoreOf({ replay, ...ending }: Ending): Score {
  return { ...ending, name: lastName.peek(), hasReplay: !!replay };
}

/**
 * Keeps a round as it stands, once however often it is called. False if another tab scored it first.
 * A game of several seats is not kept.
 */
export function record(ending: Ending): Promise<boolean> {
  if (!isSolo(ending)) return Promise.resolve(true);
  const recording = recordings.get(ending) ??
    keepGame({ score: scoreOf(ending), replay: ending.replay });
  recordings.set(ending, recording);
  return recording;
}

/**
 * Asks the browser not to clear storage when it runs short, as soon as there is a score to lose:
 * played, imported or restored. Some browsers ask the player, so a page asks only once.
 */
export function startLastingStorage(): void {
  let asked = false;
  effect(() => {
    // Opening the page changes no score, and should not raise a question.
    if (scoreChanges.value === 0 || asked) return;
    latestMode().then((mode) => {
      if (!mode || asked) return;
      asked = true;
      // Over plain http there is no `navigator.storage`.
      navigator.storage?.persist().catch(console.warn);
    });
  });
}
