import { computed, effect } from "@preact/signals";
import { startOutbox } from "../features/leaderboard/mod.ts";
import { keepForOffline } from "../features/offline/mod.ts";
import { otherPlay, playOnScreen, startGamepads } from "../features/play/mod.ts";
import { finishRenaming, startLastingStorage } from "../features/scores/mod.ts";
import { learnKeyNames } from "../ui/keys/key_names.ts";
import { retryTranslation } from "../ui/language.ts";
import { startRouter } from "../ui/router.ts";
import { keepFocus } from "./focus_keeper.ts";
import { surviveTranslation } from "./translated_page.ts";

/** A countdown counts. The autopilot does not: it may play for hours, and a download cannot put it off. */
const personIsPlaying = computed(() => {
  if (otherPlay.value) return otherPlay.value.live.running;
  const match = playOnScreen.value?.match;
  return !!match?.running && !match.settings.watched;
});

const ICON_DELAY_MS = 1000;

/** The browser draws the tab's icon on the page's thread, which would cost a round two frames. */
function showIconOutsidePlay(): void {
  const link = document.querySelector<HTMLLinkElement>("link[rel=icon]")!;
  const stop = effect(() => {
    if (personIsPlaying.value) return;
    const timer = setTimeout(() => (link.href = "icon.svg", stop()), ICON_DELAY_MS);
    return () => clearTimeout(timer);
  });
}

/** Begins all that runs for as long as the app does, whatever screen it opens on. */
export function startUp(root: Element): void {
  startRouter();
  keepFocus();
  learnKeyNames();
  surviveTranslation(root);
  keepForOffline(personIsPlaying);
  showIconOutsidePlay();
  finishRenaming();
  startOutbox();
  startLastingStorage();
  addEventListener("online", retryTranslation);
  addEventListener("gamepadconnected", () => startGamepads(), { once: true });
}
