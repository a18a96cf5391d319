import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Setup } from "../../engine/setup.ts";
import { formatNumber } from "../../ui/format.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { describeFault } from "./console.tsx";
import { summarise, type Summary } from "./statistics.ts";
import { type Failure, MOST_STEPS, type Outcome, SEEDS, survey } from "./survey.ts";
import { labTexts } from "./texts.ts";
import { useUnhurried } from "./use_unhurried.ts";

/** A game opens this many steps before its end, where the mistake is about to be made. */
const LEAD_STEPS = 10;
const FIGURES: readonly (keyof Summary)[] = ["mean", "median", "spread", "worst", "best"];

interface SurveyProps {
  setup: Setup;
  code: string;
  /** Plays that code on the board, on a seed and up to a step. */
  onOpen(code: string, seed: number, steps: number): void;
}

/** Every score as a mark on one scale, a row for each player. */
function Marks({ rows }: { rows: [name: string, scores: number[]][] }): VNode {
  const all = rows.flatMap(([, scores]) => scores);
  const [least, most] = [Math.min(0, ...all), Math.max(1, ...all)];
  const markOf = (score: number): string => `M${1 + 98 * (score - least) / (most - least)} 0v1`;
  return (
    <div class="lab-marks" aria-hidden="true">
      {rows.map(([name, scores]) => (
        <div key={name}>
          <small>{name}</small>
          <svg viewBox="0 0 100 1" preserveAspectRatio="none">
            {scores.map((score, place) => <path key={place} d={markOf(score)} />)}
          </svg>
        </div>
      ))}
      <small class="spread">
        <span>{formatNumber(least)}</span> <span>{formatNumber(most)}</span>
      </small>
    </div>
  );
}

function Results({ outcomes }: { outcomes: readonly Outcome[] }): VNode {
  const texts = labTexts.value;
  const rows: [string, number[]][] = [
    [texts.yourBot, outcomes.map(({ score }) => score)],
    [texts.autopilot, outcomes.map(({ pilotScore }) => pilotScore)],
  ];
  const summaries = rows.map(([, scores]) => summarise(scores));
  const cutShort = outcomes.filter((each) => each.cutShort).length;
  return (
    <>
      <table class="lab-figures">
        <thead>
          <tr>
            <th scope="col">{texts.seedsPlayed(outcomes.length)}</th>
            {rows.map(([name]) => <th key={name} scope="col">{name}</th>)}
          </tr>
        </thead>
        <tbody>
          {FIGURES.map((figure) => (
            <tr key={figure}>
              <th scope="row">{texts.figures[figure]}</th>
              {summaries.map((summary, place) => (
                <td key={place}>{formatNumber(Math.round(10 * summary[figure]) / 10)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Marks rows={rows} />
      {cutShort > 0 && <small>{texts.cutShort(cutShort, formatNumber(MOST_STEPS))}</small>}
    </>
  );
}

/** Plays many seeds, and compares the bot with the autopilot. It starts afresh with each setup. */
export function SurveyPanel({ setup, code, onOpen }: SurveyProps): VNode {
  const texts = labTexts.value;
  const [surveyed, setSurveyed] = useState("");
  const [running, setRunning] = useState(false);
  const [failure, setFailure] = useState<Failure | "not-loaded">();
  const all = useSignal<readonly Outcome[]>([]);
  const unhurried = useUnhurried(all);
  const outcomes = running ? unhurried : all.peek();

  useLifetime(async (signal) => {
    if (!running) return;
    const add = (outcome: Outcome): void => void (all.value = [...all.peek(), outcome]);
    const failed = await survey(setup, surveyed, add, signal).catch(() => "not-loaded" as const);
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
        <progress aria-label={texts.playSeeds(SEEDS)} value={outcomes.length} max={SEEDS} />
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
      {worst && <Results outcomes={outcomes} />}
      {worst && !running && (
        <button
          type="button"
          class="button"
          onClick={() => onOpen(surveyed, worst.seed, Math.max(0, worst.steps - LEAD_STEPS))}
        >
          {texts.openWorst(worst.seed)}
        </button>
      )}
      {worst && code !== surveyed && <small>{texts.olderCode}</small>}
      {!worst && <p class="quiet">{texts.aboutSurvey(SEEDS, formatNumber(MOST_STEPS))}</p>}
    </>
  );
}
