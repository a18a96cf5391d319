import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Layer } from "../../../draw/painter.ts";
import { Ghost } from "../../../play/replays/ghost.ts";
import type { Rerun } from "../../../play/replays/rerun.ts";
import { useLifetime, useReading, useShown } from "../../hooks.ts";
import { Icon } from "../../parts/icon.tsx";
import { LATER_ICONS } from "../../parts/later_icons.ts";
import { signOf } from "../../texts/durations.ts";
import { replayTexts } from "../../texts/en/replays.ts";
import { formatNumber } from "../../texts/format.ts";
import type { PlayContext } from "../play/context.ts";

type GhostRivalProps = PlayContext & { rerun: Rerun; name: string };

/** Draws a ghost on a match's board, and shows its score with the player's lead. */
export function GhostRival({ match, surface, rerun, name }: GhostRivalProps): VNode {
  const texts = replayTexts.value;
  const scoreSoFar = useSignal(rerun.game.score);
  const playerScore = useReading(match.changes, () => match.game.score);
  useShown("chip");
  useShown("ghost");

  useLifetime((signal) => {
    const ghost = new Ghost(rerun);
    const layer: Layer = (frame, projection) => {
      if (match.phase.peek() !== "ready") ghost.advanceTo(match.playedMs);
      scoreSoFar.value = rerun.game.score;
      if (!ghost.visible) return;
      surface.painter.paintGhost({ ...frame, glide: ghost.glide }, projection, rerun.core);
    };
    surface.addLayer(layer, signal);
    signal.addEventListener("abort", match.round.subscribe(() => ghost.restart()));
  }, [match, surface]);

  // Before and after a round, what counts is the score to beat.
  const score = match.inProgress ? scoreSoFar.value : rerun.replay.score;
  const lead = playerScore.value - score;
  return (
    <p class="play-chip ghost-chip">
      <Icon path={LATER_ICONS.ghost} />
      <bdi>{name || texts.ghost}</bdi>
      <strong>{formatNumber(score)}</strong>
      {match.phase.value !== "ready" && (
        <span class="gap" data-lead={Math.sign(lead)} title={texts.yourLead}>
          <span class="unseen">{texts.yourLead}</span>
          {signOf(lead) + formatNumber(Math.abs(lead))}
        </span>
      )}
    </p>
  );
}
