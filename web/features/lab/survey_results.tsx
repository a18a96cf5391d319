import type { VNode } from "preact";
import type { Options } from "../../engine/binding/options.ts";
import { formatNumber } from "../../ui/format.ts";
import type { View } from "../../ui/game/view.ts";
import { type Measure, measureOf } from "./measure.ts";
import type { Summary } from "./statistics.ts";
import { MOST_STEPS, type Outcome } from "./survey.ts";
import { labTexts } from "./texts.ts";

const FIGURES: readonly (keyof Summary)[] = ["mean", "median", "spread", "worst", "best"];

interface Player {
  readonly name: string;
  readonly values: readonly number[];
}

/** Every game as a mark on one scale, a row for each player. */
function Marks({ players, measure }: { players: readonly Player[]; measure: Measure }): VNode {
  const all = players.flatMap(({ values }) => values);
  const [least, most] = [Math.min(0, ...all), Math.max(1, ...all)];
  const markOf = (value: number): string => `M${1 + 98 * (value - least) / (most - least)} 0v1`;
  return (
    <div class="lab-marks" aria-hidden="true">
      {players.map(({ name, values }) => (
        <div key={name}>
          <small>{name}</small>
          <svg viewBox="0 0 100 1" preserveAspectRatio="none">
            {values.map((value, place) => <path key={place} d={markOf(value)} />)}
          </svg>
        </div>
      ))}
      <small class="spread">
        <span>{measure.format(least)}</span> <span>{measure.format(most)}</span>
      </small>
    </div>
  );
}

interface ResultsProps {
  outcomes: readonly Outcome[];
  pilotScores: readonly number[];
  options: Options;
  view: View;
}

export function SurveyResults({ outcomes, pilotScores, options, view }: ResultsProps): VNode {
  const texts = labTexts.value;
  const measure = measureOf(view, options);
  const players: Player[] = [
    { name: texts.yourBot, values: measure.valuesOf(outcomes.map((each) => each.score)) },
    { name: texts.autopilot, values: measure.valuesOf(pilotScores) },
  ];
  const summaries = players.map(({ values }) => values.length > 0 && measure.summarise(values));
  const cutShort = outcomes.filter((each) => each.cutShort).length;
  return (
    <>
      <table class="lab-figures">
        <thead>
          <tr>
            <td />
            {players.map(({ name }) => <th key={name} scope="col">{name}</th>)}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{texts.seedsPlayed}</th>
            <td>{formatNumber(outcomes.length)}</td>
            <td>{formatNumber(pilotScores.length)}</td>
          </tr>
          {view.timing && (
            <tr>
              <th scope="row">{texts.wins}</th>
              {players.map(({ name, values }) => <td key={name}>{formatNumber(values.length)}</td>)}
            </tr>
          )}
          {FIGURES.map((figure) => (
            <tr key={figure}>
              <th scope="row">{texts.figures[figure]}</th>
              {summaries.map((summary, place) => (
                <td key={place}>{summary ? measure.format(summary[figure]) : "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Marks players={players} measure={measure} />
      {cutShort > 0 && <small>{texts.cutShort(cutShort, formatNumber(MOST_STEPS))}</small>}
    </>
  );
}
