import type { VNode } from "preact";
import { newVersionOut } from "../features/offline/mod.ts";
import { playOnScreen } from "../features/play/mod.ts";
import { failedDownloads, tryAgain } from "../ui/downloads.ts";
import { IconButton, ICONS } from "../ui/parts/icon.tsx";
import { uiTexts } from "../ui/texts.ts";
import { appTexts } from "./texts.ts";

interface BarProps {
  message: string;
  action: string;
  onAction(): void;
  onDismiss(): void;
}

function Bar({ message, action, onAction, onDismiss }: BarProps): VNode {
  return (
    <aside class="panel notice" aria-label={message}>
      <p role="alert">{message}</p>
      <button type="button" class="button primary" onClick={onAction}>{action}</button>
      <IconButton path={ICONS.close} label={appTexts.value.dismiss} onClick={onDismiss} />
    </aside>
  );
}

/** Tells of a failed download or a new version, on any screen, but never over a running game. */
export function Notice(): VNode | null {
  const texts = appTexts.value;
  const match = playOnScreen.value?.match;
  if (failedDownloads.value.length > 0 && match?.phase.value !== "playing") {
    return (
      <Bar
        message={texts.failed}
        action={uiTexts.value.reload}
        onAction={tryAgain}
        onDismiss={() => failedDownloads.value = []}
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
