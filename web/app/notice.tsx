import type { VNode } from "preact";
import { newVersionOut } from "../features/offline/mod.ts";
import { playOnScreen } from "../features/play/mod.ts";
import { useShown } from "../ui/hooks.ts";
import { retryTranslation, translationFailed } from "../ui/language.ts";
import { IconButton, ICONS } from "../ui/parts/icon.tsx";
import { uiTexts } from "../ui/texts.ts";
import { reloadIfReachable } from "./problem.tsx";
import { appTexts } from "./texts.ts";

interface BarProps {
  message: string;
  action: string;
  onAction(): void;
  onDismiss(): void;
}

function Bar({ message, action, onAction, onDismiss }: BarProps): VNode {
  useShown("notice");
  return (
    <aside class="panel notice" aria-label={message}>
      <p role="alert">{message}</p>
      <button type="button" class="button primary" onClick={onAction}>{action}</button>
      <IconButton path={ICONS.close} label={appTexts.value.dismiss} onClick={onDismiss} />
    </aside>
  );
}

/** A browser may remember that a script failed, and a host may have a new version: reloading mends both. */
async function tryAgain(): Promise<void> {
  await retryTranslation();
  if (translationFailed.peek()) await reloadIfReachable();
}

/** Tells of a missing language or a new version, on any screen, but never over a running game. */
export function Notice(): VNode | null {
  const texts = appTexts.value;
  const match = playOnScreen.value?.match;
  if (translationFailed.value && match?.phase.value !== "playing") {
    return (
      <Bar
        message={texts.failed}
        action={uiTexts.value.reload}
        onAction={tryAgain}
        onDismiss={() => translationFailed.value = false}
      />
    );
  }
  if (!newVersionOut.value || match?.inProgress) return null;
  return (
    <Bar
      message={texts.newVersion}
      action={texts.update}
      onAction={() => location.reload()}
      onDismiss={() => newVersionOut.value = false}
    />
  );
}
