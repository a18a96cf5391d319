import type { VNode } from "preact";
import { timerShown } from "../../../play/replays/splits.ts";
import { SwitchRow } from "../settings/rows.tsx";
import { replayTexts } from "../../texts/en/replays.ts";

export function TimerToggle(): VNode {
  return (
    <SwitchRow
      label={replayTexts.value.timerSetting}
      on={timerShown.value}
      onChange={(on) => timerShown.value = on}
    />
  );
}
