import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Match } from "../../../play/match.ts";
import { Autosave } from "../../../play/storage/autosave.ts";
import { resumeGame } from "../../../play/storage/resume.ts";
import { discardUnfinished, ownGame, type Unfinished } from "../../../play/storage/unfinished.ts";
import { useLifetime } from "../../hooks.ts";
import { playLink } from "../../links.ts";
import { IconButton, ICONS } from "../../parts/icon.tsx";
import type { PlayContext } from "../play/context.ts";
import { route } from "../../router.ts";
import { playTexts } from "../../texts/en/play.ts";
import { scoreTexts } from "../../texts/en/scores.ts";
import { formatNumber } from "../../texts/format.ts";
import { resumeLink, useUnfinished } from "./use_unfinished.ts";

type Notice = "movedAway" | "cannotResume";

/** Keeps the round in storage as it is played. Leaving the screen gives it up. */
function useAutosave(match: Match, onTaken: () => void): void {
  useLifetime((signal) => {
    const autosave = new Autosave(match, onTaken);
    const shownAt = route.peek();
    signal.addEventListener("abort", () => {
      // At the same address, the screen has failed rather than been left, and the round is worth keeping.
      if (route.peek() !== shownAt) autosave.discard();
      autosave.stop();
    });
  }, [match]);
}

/** Saves the round in play, and takes up or offers one that was interrupted. */
export function ResumeOffer({ match, inLobby }: PlayContext): VNode | null {
  const texts = scoreTexts.value;
  const [wanted] = useState(ownGame);
  const [progress, setProgress] = useState<number>();
  const [notice, setNotice] = useState<Notice>();
  const waiting = match.phase.value === "ready" && match.round.value > 0;

  useAutosave(match, () => setNotice("movedAway"));

  async function resume(game: Unfinished): Promise<void> {
    const shownAt = route.peek();
    inLobby.value = false;
    setProgress(0);
    try {
      await resumeGame(match, game, setProgress);
    } catch {
      // Leaving closes the game, which also ends up here.
      if (route.peek() !== shownAt) return;
      setNotice("cannotResume");
      await match.restart();
    }
    setProgress(undefined);
  }

  const games = useUnfinished()?.filter(({ replay }) =>
    resumeLink(replay) === playLink(match.terms)
  );
  // Only before anything else has been played here.
  const own = match.round.value === 1 && waiting && games?.find(({ id }) => id === wanted);
  useLayoutEffect(() => void (own && resume(own)), [!own]);
  useLayoutEffect(() => void (waiting || setNotice(undefined)), [waiting]);

  if (progress !== undefined) {
    return (
      <label class="panel resume-offer">
        {texts.resuming} <progress value={progress} />
      </label>
    );
  }
  const game = games?.[0];
  if (!waiting || !(notice || (game && inLobby.value))) return null;
  return (
    <div class="panel resume-offer">
      <p role="status">
        {notice ? texts[notice] : texts.unfinishedWith(formatNumber(game!.replay.score))}
      </p>
      {game && !notice && (
        <>
          <button type="button" class="button" onClick={() => resume(game)}>
            {playTexts.value.resume}
          </button>
          <IconButton
            path={ICONS.close}
            label={texts.discard}
            onClick={() => discardUnfinished(game.id)}
          />
        </>
      )}
    </div>
  );
}
