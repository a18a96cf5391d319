import { computed, effect } from "@preact/signals";
import { learnKeyNames } from "../play/input/key_names.ts";
import { startOutbox } from "../play/leaderboard/sender.ts";
import { startLastingStorage } from "../play/storage/lasting.ts";
import { finishRenaming } from "../play/storage/renaming.ts";
import { repeatFailedDownloads } from "./downloads.ts";
import { keepFocus } from "./focus_keeper.ts";
import { startGamepads } from "./gamepad/mod.ts";
import { keepForOffline } from "./offline/offline.ts";
import { startRouter } from "./router.ts";
import { playOnScreen } from "./screens/play/context.ts";
import { language } from "./texts/section.ts";
import { surviveTranslation } from "./translated_page.ts";

/** The autopilot may play for hours, and a download cannot put it off. */
const personIsPlaying = computed(() => {
  const match = playOnScreen.value?.match;
  return match?.phase.value === "playing" && !match.terms.watched;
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
  addEventListener("online", repeatFailedDownloads);
  addEventListener("gamepadconnected", () => startGamepads(), { once: true });
  effect(() => void (document.documentElement.lang = language.value));
}
