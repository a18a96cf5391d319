import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { formatPercent } from "../../ui/format.ts";
import { boardsTurn } from "../../ui/game/board.tsx";
import { languageChoice, translationFailed } from "../../ui/language.ts";
import { LANGUAGES } from "../../ui/languages.ts";
import { choiceSetting, setting } from "../../ui/setting.ts";
import { uiTexts } from "../../ui/texts.ts";
import { Group, SettingRow, SwitchRow } from "./rows.tsx";
import { settingTexts } from "./texts.ts";

const TOUCH_SCHEMES = ["swipe", "pad", "turns"] as const;
export const touchScheme = choiceSetting("touch", TOUCH_SCHEMES);

export const leftHanded = setting("left-handed", false);

/** Games played below full speed are practice, and are not ranked. */
const SPEEDS = [1, 0.75, 0.5, 0.25] as const;
export const speed = choiceSetting("speed", SPEEDS);

/** Whether the play screen shows a timer, with splits against the player's best. */
export const timerShown = setting("timer", false);

/** Each in its own language, so that whoever needs one can read it. */
const LANGUAGE_NAMES = { "en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };

const fullScreen = signal(!!document.fullscreenElement);
document.addEventListener(
  "fullscreenchange",
  () => fullScreen.value = !!document.fullscreenElement,
);

function setFullScreen(on: boolean): void {
  // If the browser refuses, the switch stays as it was.
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

export function PlaySettings(): VNode {
  const texts = settingTexts.value;
  return (
    <Group title={texts.playing}>
      <SettingRow
        label={texts.language}
        // As a sheet, the settings lie over the notice that says so.
        note={translationFailed.value ? texts.languageMissing : undefined}
        setting={languageChoice}
        values={["auto", ...LANGUAGES] as const}
        labelOf={(value) =>
          value === "auto" ? texts.automatic : <span lang={value}>{LANGUAGE_NAMES[value]}</span>}
      />
      <SettingRow
        label={uiTexts.value.subjects.speed}
        note={texts.speedNote}
        setting={speed}
        values={SPEEDS}
        labelOf={formatPercent}
      />
      <SettingRow
        label={texts.touch}
        setting={touchScheme}
        values={TOUCH_SCHEMES}
        labelOf={(value) => texts.touchSchemes[value]}
      />
      <SwitchRow
        label={texts.leftHanded}
        on={leftHanded.value}
        onChange={(on) => leftHanded.value = on}
      />
      <SwitchRow
        label={texts.turnBoards}
        on={boardsTurn.value}
        onChange={(on) => boardsTurn.value = on}
      />
      <TimerToggle />
      {document.fullscreenEnabled && (
        <SwitchRow label={texts.fullScreen} on={fullScreen.value} onChange={setFullScreen} />
      )}
    </Group>
  );
}

export function TimerToggle(): VNode {
  return (
    <SwitchRow
      label={settingTexts.value.timerSetting}
      on={timerShown.value}
      onChange={(on) => timerShown.value = on}
    />
  );
}
