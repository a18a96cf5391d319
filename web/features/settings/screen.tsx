import type { VNode } from "preact";
import { Page } from "../../ui/parts/page.tsx";
import { uiTexts } from "../../ui/texts.ts";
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

export function Screen(): VNode {
  return (
    <Page title={uiTexts.value.settings}>
      <Settings />
    </Page>
  );
}
