import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Setup } from "../../engine/setup.ts";
import type { View } from "../../ui/game/view.ts";
import { OptionPicker } from "../../ui/options/option_picker.tsx";
import { Segmented } from "../../ui/parts/segmented.tsx";
import type { BotRun } from "./bot_run.ts";
import { RoomPanel, type RoomPanelProps } from "./room_panel.tsx";
import { scrollToStage } from "./stage.tsx";
import { StatePanel } from "./state_panel.tsx";
import { SurveyPanel } from "./survey_panel.tsx";
import { labTexts } from "./texts.ts";

const TABS = ["state", "rules", "survey", "room"] as const;

interface SidePanelProps {
  run: BotRun;
  view: View;
  setup: Setup;
  code: string;
  room: RoomPanelProps;
  onSetup(setup: Setup): void;
}

/** The state, the game's rules and options, the hundred seeds and rooms: one at a time. */
export function SidePanel({ run, view, setup, code, room, onSetup }: SidePanelProps): VNode {
  const texts = labTexts.value;
  const [tab, setTab] = useState<(typeof TABS)[number]>("state");
  const segments = TABS.map((each) => ({
    label: texts.tabs[each],
    chosen: each === tab,
    choose: () => setTab(each),
  }));

  function open(code: string, seed: number, steps: number): void {
    room.onLeave();
    run.reset(seed);
    run.step(code, steps);
    scrollToStage();
  }

  return (
    <section class="panel lab-side" aria-label={texts.side}>
      <Segmented label={texts.side} segments={segments} />
      {tab === "state" && (
        <div class="lab-tab" tabIndex={0} role="group" aria-label={texts.tabs.state}>
          <StatePanel run={room.seat?.view.value ?? run} />
        </div>
      )}
      {tab === "rules" && (
        <div class="lab-tab" tabIndex={0} role="group" aria-label={texts.tabs.rules}>
          {/* A campaign's full picker is about a person's medals and ghosts. */}
          <OptionPicker setup={setup} view={view} menuOnly={!!view.campaign} onChange={onSetup} />
          {view.texts.value.rules.map((rule) => <p key={rule}>{rule}</p>)}
          {run.game.seats > 1 && <p>{texts.otherSeats}</p>}
        </div>
      )}
      {/* Only hidden, so that they go on behind another tab. */}
      <div class="lab-tab" hidden={tab !== "survey"}>
        <SurveyPanel key={setup} setup={setup} view={view} code={code} onOpen={open} />
      </div>
      <div class="lab-tab" hidden={tab !== "room"}>
        <RoomPanel {...room} />
      </div>
    </section>
  );
}
