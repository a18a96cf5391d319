import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isChanceless, type Setup } from "../../engine/setup.ts";
import { formatNumber } from "../../ui/format.ts";
import type { View } from "../../ui/game/view.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { describeFault } from "./console.tsx";
import { type Failure, MOST_STEPS, type Outcome, SEEDS, surveyBot, surveyPilot } from "./survey.ts";
import { SurveyResults } from "./survey_results.tsx";
import { labTexts } from "./texts.ts";
import { useUnhurried } from "./use_unhurried.ts";

/** A game opens this many steps before its end, where the mistake is about to be made. */
const LEAD_STEPS = 10;

interface SurveyProps {
  setup: Setup;
  view: View;
  code: string;
  /** Plays that code on the board, on a seed and up to a step. */
  onOpen(code: string, seed: number, steps: number): void;
}

/** Plays many seeds, and compares the bot with the autopilot. It starts afresh with each setup. */
export function SurveyPanel({ setup, view, code, onOpen }: SurveyProps): VNode {
  const texts = labTexts.value;
  const [surveyed, setSurveyed] = useState("");
  const [running, setRunning] = useState(false);
  const [failure, setFailure] = useState<Failure | "not-loaded">();
  const all = useSignal<readonly Outcome[]>([]);
  const unhurried = useUnhurried(all);
  const outcomes = running ? unhurried : all.peek();
  /** No code changes these, so they are kept for the next survey. */
  const allOfPilot = useSignal<readonly number[]>([]);
  const unhurriedOfPilot = useUnhurried(allOfPilot);
  const pilotScores = running ? unhurriedOfPilot : allOfPilot.peek();

  useLifetime(async (signal) => {
    if (!running) return;
    const add = (outcome: Outcome): void => void (all.value = [...all.peek(), outcome]);
    const ofBot = surveyBot(setup, surveyed, add, signal);
    const ofPilot = surveyPilot(setup, allOfPilot, ofBot, signal);
    // A bot that fails ends the survey at once.
    const failed = await Promise.race([ofBot, ofPilot.then(() => ofBot)])
      .then((failure) => failure ?? ofPilot.then(() => undefined))
      .catch(() => "not-loaded" as const);
    if (signal.aborted) return;
    setFailure(failed);
    setRunning(false);
  }, [running]);

  function start(): void {
    all.value = [];
    setFailure(undefined);
    setSurveyed(code);
    setRunning(true);
  }

  const [worst] = [...outcomes].sort((a, b) => a.score - b.score || a.seed - b.seed);
  return (
    <>
      <button
        type="button"
        class="button primary"
        onClick={running ? () => setRunning(false) : start}
      >
        {running ? texts.stop : texts.playSeeds(SEEDS)}
      </button>
      {running && (
        <progress
          aria-label={texts.playSeeds(SEEDS)}
          value={outcomes.length + pilotScores.length}
          max={2 * SEEDS}
        />
      )}
      {failure === "not-loaded" && <p class="warning" role="alert">{texts.notLoaded}</p>}
      {typeof failure === "object" && (
        <>
          <p class="warning" role="alert">
            {texts.failedOn(failure.seed)} {describeFault(failure.fault, setup.mode)}
          </p>
          <button
            type="button"
            class="button"
            onClick={() => onOpen(surveyed, failure.seed, failure.steps + 1)}
          >
            {texts.openFailed}
          </button>
        </>
      )}
      {worst && (
        <SurveyResults
          outcomes={outcomes}
          pilotScores={pilotScores}
          options={setup.options}
          view={view}
        />
      )}
      {worst && (!running || outcomes.length === SEEDS) && (
        <button
          type="button"
          class="button"
          onClick={() => onOpen(surveyed, worst.seed, Math.max(0, worst.steps - LEAD_STEPS))}
        >
          {texts.openWorst(worst.seed)}
        </button>
      )}
      {worst && code !== surveyed && <small>{texts.olderCode}</small>}
      {isChanceless(setup) && <small>{texts.noChance}</small>}
      {!worst && <p class="quiet">{texts.aboutSurvey(SEEDS, formatNumber(MOST_STEPS))}</p>}
    </>
  );
}
