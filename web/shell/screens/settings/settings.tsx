import type { VNode } from "preact";
import { Dialog } from "../../parts/dialog.tsx";
import { Page } from "../../parts/page.tsx";
import { playTexts } from "../../texts/en/play.ts";
import { AppearanceSettings } from "./appearance_settings.tsx";
import { KeySettings } from "./key_settings.tsx";
import { PlaySettings } from "./play_settings.tsx";
import { SoundSettings } from "./sound_settings.tsx";

function Settings(): VNode {
  return (
    <div class="settings">
      <SoundSettings />
      <PlaySettings />
      <AppearanceSettings />
      <KeySettings />
    </div>
  );
}

export function SettingsScreen(): VNode {
  return (
    <Page title={playTexts.value.settings}>
      <Settings />
    </Page>
  );
}

export function SettingsSheet({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title={playTexts.value.settings} onClose={onClose}>
      <Settings />
    </Dialog>
  );
}
