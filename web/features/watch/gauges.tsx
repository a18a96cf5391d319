import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Scene } from "../../engine/binding/scene.ts";
import { formatNumber } from "../../ui/format.ts";
import type { Match } from "../../ui/game/match.ts";
import type { View } from "../../ui/game/view.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { locale } from "../../ui/language.ts";
import type { PilotedMatch } from "./piloted_match.ts";
import { watchTexts } from "./texts.ts";

/** Figures that changed in every frame could not be read. */
const READ_EVERY_MS = 250;
/** The rate is taken over this many readings, so that it is steady at a few steps a second. */
const READINGS_KEPT = 9;

/** Renders its component at each reading. Undefined while the game stands still, and until the first. */
function useStepsASecond(match: Match, pace: number): number | undefined {
  const [reading, setReading] = useState<{ rate: number }>();
  const playing = match.phase.value === "playing";
  useLifetime((signal) => {
    if (!playing) return;
    let readings = [{ atMs: performance.now(), steps: match.game.steps }];
    const timer = setInterval(() => {
      const now = { atMs: performance.now(), steps: match.game.steps };
      readings = [...readings, now].slice(-READINGS_KEPT);
      setReading({ rate: 1000 * (now.steps - readings[0].steps) / (now.atMs - readings[0].atMs) });
    }, READ_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }, [playing, pace]);
  return playing ? reading?.rate : undefined;
}

/** To three figures, as the rest would only flicker. */
function formatRate(rate: number): string {
  return formatNumber(Math.round(Number(rate.toPrecision(3))));
}

/** Rounded down, so that only a full board reads 100%. */
function formatFullness(scene: Scene): string {
  const share = scene.length / (scene.board.width * scene.board.height);
  const digits = share < 0.001 ? 3 : 1;
  const parts = 10 ** (digits + 2);
  return (Math.floor(share * parts) / parts)
    .toLocaleString(locale.value, { style: "percent", minimumFractionDigits: digits });
}

/** Steps, steps a second and how full the board is; and what is lost once the game outgrows a replay. */
export function Gauges(
  { match, view, pace }: { match: PilotedMatch; view: View; pace: number },
): VNode {
  const texts = watchTexts.value;
  const { game, scene } = match;
  const rate = useStepsASecond(match, pace);
  // A hard level holds the game still for seconds, which must not look like a hang.
  const isStill = rate === 0 && match.isPilotThinking;
  const figures = [
    [texts.steps, formatNumber(game.steps)],
    [texts.stepsASecond, rate === undefined ? "–" : isStill ? texts.thinking : formatRate(rate)],
  ];
  if (view.fillsBoard) figures.push([texts.full, formatFullness(scene)]);
  return (
    <>
      <dl class="gauges">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {!game.hasReplay && match.inProgress && <p class="warning" role="status">{texts.notKept}</p>}
    </>
  );
}
