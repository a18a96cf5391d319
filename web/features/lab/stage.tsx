import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Surface } from "../../draw/surface.ts";
import { MAX_SEED, randomSeed } from "../../engine/setup.ts";
import { formatNumber } from "../../ui/format.ts";
import { Board } from "../../ui/game/board.tsx";
import { Readouts, useEverySteps } from "../../ui/game/readouts.tsx";
import { SoundAndEffects } from "../../ui/game/sound_and_effects.tsx";
import type { View } from "../../ui/game/view.ts";
import { useReading } from "../../ui/hooks.ts";
import { Icon, IconButton, ICONS } from "../../ui/parts/icon.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { replayTexts } from "../replays/mod.ts";
import { type BotRun, pace, PACES } from "./bot_run.ts";
import { SendScore } from "./send_score.tsx";
import { isExample, type OpenBot } from "./shelf.ts";
import { labTexts } from "./texts.ts";

const DIE = "M5 5h14v14H5zM9 9v.1M15 9v.1M12 12v.1M9 15v.1M15 15v.1";

interface StageProps {
  run: BotRun;
  view: View;
  bot: OpenBot;
}

function Controls({ run, bot }: StageProps): VNode {
  const texts = labTexts.value;
  const playing = run.phase.value === "playing";
  return (
    <div class="lab-bar lab-controls">
      <button
        type="button"
        class="button primary"
        onClick={() => playing ? run.pause() : run.play(bot.text)}
      >
        <Icon path={playing ? ICONS.pause : ICONS.play} />
        {playing ? uiTexts.value.pause : texts.run}
      </button>
      <IconButton
        path={ICONS.stepOn}
        label={texts.oneStep}
        disabled={run.phase.value === "over"}
        onClick={() => run.step(bot.text)}
      />
      <IconButton path={ICONS.restart} label={texts.reset} onClick={() => run.reset()} />
      <select
        aria-label={uiTexts.value.subjects.speed}
        value={pace.value}
        onChange={({ currentTarget }) => pace.value = Number(currentTarget.value)}
      >
        {PACES.map((each) => (
          <option key={each} value={each}>
            {each === Infinity ? texts.fastest : `${formatNumber(each)}×`}
          </option>
        ))}
      </select>
    </div>
  );
}

function isSeed(text: string): boolean {
  return /^\d+$/.test(text.trim()) && Number(text) <= MAX_SEED;
}

function SeedField({ run }: StageProps): VNode {
  const texts = labTexts.value;
  const seed = useReading(run.round, () => run.game.seed).value;
  const [typed, setTyped] = useState<string>();
  const isWrong = !!typed && !isSeed(typed);
  function take(text: string): void {
    setTyped(text);
    if (isSeed(text)) run.reset(Number(text));
  }
  return (
    <div class="lab-bar lab-seed">
      <label>
        {uiTexts.value.subjects.seed}
        <input
          value={typed ?? String(seed)}
          inputMode="numeric"
          aria-invalid={isWrong}
          onInput={({ currentTarget }) => take(currentTarget.value)}
          onBlur={() => setTyped(undefined)}
        />
      </label>
      <IconButton path={DIE} label={texts.newSeed} onClick={() => run.reset(randomSeed())} />
      {isWrong && <p class="warning" role="alert">{texts.seedRange(formatNumber(MAX_SEED))}</p>}
    </div>
  );
}

/** The step and the last answer, and at the end how it came. */
function Status({ run, view, bot }: StageProps): VNode {
  const { game } = run;
  const step = useReading(useEverySteps(run, view.readoutEverySteps), () => {
    const count = labTexts.value.atStep(formatNumber(game.steps));
    return run.lastInput ? `${count} · "${run.lastInput}"` : count;
  });
  const isOver = run.phase.value === "over";
  return (
    <div class="lab-status">
      <p>
        <span class="quiet">{step}</span>{" "}
        <strong role="status">
          {isOver && replayTexts.value.endings[game.cause ?? "won"]}
          {run.output.fault.value && labTexts.value.stopped}
        </strong>
      </p>
      {isOver && <SendScore run={run} name={isExample(bot.id) ? "" : bot.name} />}
    </div>
  );
}

export function scrollToStage(): void {
  document.querySelector(".lab-stage")!.scrollIntoView({ block: "nearest" });
}

/** The live board, with what runs it. It must be made anew for each run. */
export function Stage(props: StageProps): VNode {
  const { run, view } = props;
  const [surface, setSurface] = useState<Surface>();
  return (
    <>
      <Readouts live={run} view={view} />
      <div class="lab-board">
        <Board live={run} view={view} neverTurns onSurface={setSurface} />
      </div>
      {surface && <SoundAndEffects live={run} view={view} surface={surface} />}
      <Status {...props} />
      <div class="lab-transport">
        <Controls {...props} />
        <SeedField {...props} />
      </div>
    </>
  );
}
