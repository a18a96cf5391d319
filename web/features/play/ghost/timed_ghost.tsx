import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { inSlices, type Work } from "../../../engine/slices.ts";
import { signOf } from "../../../ui/format.ts";
import { formatScore } from "../../../ui/game/score_words.ts";
import type { Timing } from "../../../ui/game/view.ts";
import { useLifetime, useReading } from "../../../ui/hooks.ts";
import { Icon, ICONS } from "../../../ui/parts/icon.tsx";
import type { Rerun } from "../../replays/mod.ts";
import type { PlayContext } from "../context.ts";
import { attachGhost } from "./layer.ts";
import { ghostTexts } from "./texts.ts";

const STEPS_A_SLICE = 256;

/** When a ghost passed each checkpoint, by the number then left. */
type Splits = ReadonlyMap<number, number>;

/** Plays a replay through, and leaves it at its start again. */
function* splitsOf(rerun: Rerun, timing: Timing): Work<Splits> {
  const { game, playback, replay } = rerun;
  const scene = game.sceneOf(0);
  const splits = new Map<number, number>();
  while (!playback.finished) {
    playback.advance(1);
    splits.set(timing.checkpointsLeft(scene), timing.checkpointMs(scene));
    if (game.steps % STEPS_A_SLICE === 0) yield game.steps / replay.steps;
  }
  yield* rerun.seeking(() => 0);
  return splits;
}

type GapProps = PlayContext & { rerun: Rerun; splits: Splits };

/** The seconds lost to the ghost at the last checkpoint or at the finish. As in any race, minus is ahead. */
function Gap({ match, view, rerun: { replay }, splits }: GapProps): VNode | null {
  const timing = view.timing!;
  const gapMs = useReading(match.changes, () => {
    const { scene, game } = match;
    if (game.status === "won") return replay.score > 0 ? replay.score - game.score : undefined;
    const [ownMs, ghostMs] = [
      timing.checkpointMs(scene),
      splits.get(timing.checkpointsLeft(scene)),
    ];
    return ownMs && ghostMs ? ownMs - ghostMs : undefined;
  }).value;
  if (gapMs === undefined) return null;
  const { gap } = ghostTexts.value;
  return (
    <span class="gap" data-lead={Math.sign(-gapMs)} title={gap}>
      <span class="unseen">{gap}</span>
      {signOf(gapMs) + (Math.abs(gapMs) / 1000).toFixed(3)}
    </span>
  );
}

/** A ghost in a race against the clock, with its time and the player's gap to it. */
export function TimedGhost(props: PlayContext & { rerun: Rerun; name: string }): VNode {
  const { view, rerun, name } = props;
  const [splits, setSplits] = useState<Splits>();

  useLifetime(async (signal) => {
    try {
      const found = await inSlices(splitsOf(rerun, view.timing!));
      if (signal.aborted) return;
      attachGhost(props, rerun, signal);
      setSplits(found);
    } catch (error) {
      if (!rerun.closed) throw error;
    }
  }, [rerun]);

  return (
    <p class="play-chip ghost-chip">
      <Icon path={ICONS.ghost} />
      <bdi>{name}</bdi>
      <strong>{formatScore(view, rerun.replay)}</strong>
      {splits && <Gap {...props} splits={splits} />}
    </p>
  );
}
