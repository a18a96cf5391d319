import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Progress, progressOf, roundUp } from "../../scores/progress.ts";
import type { Score } from "../../scores/ranking.ts";
import { formatClockTime, formatNumber } from "../../ui/format.ts";
import { historyTexts } from "./texts.ts";

const MAX_POINTS = 60;

/** The plot is stretched over a square of 100, and its strokes keep their width. */
function Plot({ points, games, from, to }: Progress): VNode {
  const texts = historyTexts.value;
  const [first, last] = [points[0], points[points.length - 1]];
  const top = Math.max(2, roundUp(last.best));
  // Subtracted, as negating 0 would label the axis "-0".
  const bottom = 0 - roundUp(-Math.min(...points.map(({ mean }) => mean)));
  const x = (place: number): string => (100 * place / (points.length - 1)).toFixed(2);
  const y = (score: number): string => (100 * (top - score) / (top - bottom)).toFixed(2);
  const bests = `M0 ${y(first.best)}${
    points.map(({ best }, at) => `H${x(at)}V${y(best)}`).join("")
  }`;
  const summary = texts.chart(
    formatNumber(games),
    formatNumber(first.best),
    formatNumber(last.best),
  );
  return (
    <figure class="chart">
      <div class="chart-scale" aria-hidden="true">
        {[top, (top + bottom) / 2, bottom].map((mark) => (
          <span key={mark}>{formatNumber(mark)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary}>
        <path class="chart-area" d={`${bests}V100H0z`} />
        <path class="chart-grid" d="M0 0H100M0 50H100M0 100H100" />
        <path class="chart-best" d={bests} />
        <path
          class="chart-games"
          d={points.map(({ mean }, at) => `M${x(at)} ${y(mean)}h.01`).join("")}
        />
      </svg>
      <div class="chart-dates spread">
        <span>{formatClockTime(from, { dateStyle: "medium" })}</span>
        <span>{formatClockTime(to, { dateStyle: "medium" })}</span>
      </div>
      <figcaption>
        <span class="chart-key-best">{texts.bestSoFar}</span>
        <span class="chart-key-games">
          {games > points.length
            ? texts.meanOf(formatNumber(Math.ceil(games / points.length)))
            : texts.eachGame}
        </span>
      </figcaption>
    </figure>
  );
}

/** `games` are newest first, or undefined while they are being read. */
export function ProgressChart({ games }: { games?: readonly Score[] }): VNode {
  const texts = historyTexts.value;
  const progress = useMemo(() => games && progressOf(games, MAX_POINTS), [games]);
  return (
    <section class="panel progress-panel">
      <h2>{texts.progress}</h2>
      {progress
        ? <Plot {...progress} />
        : <p class="quiet">{games ? texts.tooFewToChart : texts.reading}</p>}
    </section>
  );
}
