import { effect } from "@preact/signals";
import { latestMode } from "./scores.ts";
import { scoreChanges } from "./storage_events.ts";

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
