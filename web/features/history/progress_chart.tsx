import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Progress, progressOf, roundUp } from "../../scores/progress.ts";
import { isRanked, type Score } from "../../scores/ranking.ts";
import { formatClockTime, formatNumber, formatTime } from "../../ui/format.ts";
import type { View } from "../../ui/game/view.ts";
import { historyTexts } from "./texts.ts";

const MAX_POINTS = 60;

/** The plot is stretched over a square of 100, and its strokes keep their width. */
function Plot(
  { points, games, from, to, format }: Progress & { format(value: number): string },
): VNode {
  const texts = historyTexts.value;
  const [first, last] = [points[0], points[points.length - 1]];
  const top = Math.max(2, roundUp(Math.max(last.best, ...points.map(({ mean }) => mean))));
  // Subtracted, as negating 0 would label the axis "-0".
  const bottom = 0 - roundUp(-Math.min(...points.map(({ mean }) => mean)));
  const x = (place: number): string => (100 * place / (points.length - 1)).toFixed(2);
  const y = (score: number): string => (100 * (top - score) / (top - bottom)).toFixed(2);
  const bests = `M0 ${y(first.best)}${
    points.map(({ best }, at) => `H${x(at)}V${y(best)}`).join("")
  }`;
  const summary = texts.chart(
    formatNumber(games),
    format(first.best),
    format(last.best),
  );
  return (
    <figure class="chart">
      <div class="chart-scale" aria-hidden="true">
        {[top, (top + bottom) / 2, bottom].map((mark) => <span key={mark}>{format(mark)}</span>)}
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

/** A race against the clock is charted by the times of its wins, which are all on one level. */
function shownProgress(games: readonly Score[], { timing }: View): Progress | undefined {
  if (!timing) return progressOf(games, MAX_POINTS);
  const progress = progressOf(games.filter(isRanked), MAX_POINTS);
  const timeOf = (score: number): number => timing.timeOf(games[0].options, score);
  return progress && {
    ...progress,
    points: progress.points.map(({ mean, best }) => ({ mean: timeOf(mean), best: timeOf(best) })),
  };
}

/** `games` are newest first, or undefined while they are being read. */
export function ProgressChart({ games, view }: { games?: readonly Score[]; view: View }): VNode {
  const texts = historyTexts.value;
  const progress = useMemo(() => games && shownProgress(games, view), [games]);
  return (
    <section class="panel progress-panel">
      <h2>{texts.progress}</h2>
      {progress
        ? <Plot {...progress} format={view.timing ? formatTime : formatNumber} />
        : <p class="quiet">{games ? texts.tooFewToChart : texts.reading}</p>}
    </section>
  );
}
