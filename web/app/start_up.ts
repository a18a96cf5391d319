import { computed } from "@preact/signals";
import { startOutbox } from "../features/leaderboard/mod.ts";
import { keepForOffline } from "../features/offline/mod.ts";
import { playOnScreen, startGamepads } from "../features/play/mod.ts";
import { finishRenaming, startLastingStorage } from "../features/scores/mod.ts";
import { learnKeyNames } from "../ui/keys/key_names.ts";
import { retryTranslation } from "../ui/language.ts";
import { startRouter } from "../ui/router.ts";
import { keepFocus } from "./focus_keeper.ts";
import { surviveTranslation } from "./translated_page.ts";

/** The autopilot may play for hours, and a download cannot put it off. */
const personIsPlaying = computed(() => {
  const match = playOnScreen.value?.match;
  return match?.phase.value === "playing" && !match.settings.watched;
});

/** Begins all that runs for as long as the app does, whatever screen it opens on. */
export function startUp(root: Element): void {
  startRouter();
  keepFocus();
  learnKeyNames();
  surviveTranslation(root);
  keepForOffline(personIsPlaying);
  finishRenaming();
  startOutbox();
  startLastingStorage();
  addEventListener("online", retryTranslation);
  addEventListener("gamepadconnected", () => startGamepads(), { once: true });
}
