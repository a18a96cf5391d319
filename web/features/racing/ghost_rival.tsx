import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { formatNumber, signOf } from "../../ui/format.ts";
import { useLifetime, useReading, useShown } from "../../ui/hooks.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import type { PlayContext } from "../play/mod.ts";
import type { Rerun } from "../replays/mod.ts";
import { Ghost } from "./ghost.ts";
import { racingTexts } from "./texts.ts";

type GhostRivalProps = PlayContext & { rerun: Rerun; name: string };

/** Draws a ghost on a match's board, and shows its score with the player's lead. */
export function GhostRival({ match, surface, rerun, name }: GhostRivalProps): VNode {
  const texts = racingTexts.value;
  const scoreSoFar = useSignal(rerun.game.score);
  const playerScore = useReading(match.changes, () => match.game.score);
  useShown("chip");
  useShown("ghost");

  useLifetime((signal) => {
    const ghost = new Ghost(rerun);
    surface.addLayer((frame, projection) => {
      if (match.phase.peek() !== "ready") ghost.advanceTo(match.playedMs);
      scoreSoFar.value = rerun.game.score;
      if (!ghost.visible) return;
      const scene = rerun.game.sceneOf(0);
      surface.painter.paintGhost({ ...frame, glide: ghost.glide }, projection, scene);
    }, signal);
    signal.addEventListener("abort", match.round.subscribe(() => ghost.restart()));
  }, [match, surface]);

  // Before and after a round, what counts is the score to beat.
  const score = match.inProgress ? scoreSoFar.value : rerun.replay.score;
  const lead = playerScore.value - score;
  return (
    <p class="play-chip ghost-chip">
      <Icon path={ICONS.ghost} />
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
