import type { VNode } from "preact";
import { AppearanceSettings } from "./appearance_settings.tsx";
import { KeySettings } from "./key_settings.tsx";
import { PlaySettings } from "./play_settings.tsx";
import { SoundSettings } from "./sound_settings.tsx";

export function Settings(): VNode {
  return (
    <div class="settings">
      <SoundSettings />
      <PlaySettings />
      <AppearanceSettings />
      <KeySettings />
    </div>
  );
}
