import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Match } from "../../../play/match.ts";
import { Autosave } from "../../../play/storage/autosave.ts";
import { tell } from "../../../play/storage/storage_events.ts";
import {
  discardUnfinished,
  ownGame,
  setOwnGame,
  type Unfinished,
} from "../../../play/storage/unfinished.ts";
import { useLifetime } from "../../hooks.ts";
import { playLink } from "../../links.ts";
import { IconButton, ICONS } from "../../parts/icon.tsx";
import type { PlayContext } from "../play/context.ts";
import { replaceRoute, route } from "../../router.ts";
import { playTexts } from "../../texts/en/play.ts";
import { scoreTexts } from "../../texts/en/scores.ts";
import { formatNumber } from "../../texts/format.ts";
import { resumeLink, useUnfinished } from "./use_unfinished.ts";

type Notice = "movedAway" | "cannotResume";

/** Keeps the round in storage as it is played. Leaving the screen gives it up. */
function useAutosave(match: Match, onTaken: () => void): void {
  useLifetime((signal) => {
    const shownAt = route.peek();
    const raceLink = shownAt.screen === "race" ? shownAt.hash : undefined;
    const autosave = new Autosave(match, raceLink, onTaken);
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
  const [notice, setNotice] = useState<Notice>();
  const waiting = match.phase.value === "ready" && match.round.value > 0 && !match.resuming.value;

  useAutosave(match, () => setNotice("movedAway"));

  async function resume(game: Unfinished): Promise<void> {
    inLobby.value = false;
    try {
      await match.resume(game);
      if (match.inProgress) tell({ taken: { id: game.id } });
    } catch {
      setNotice("cannotResume");
      await match.newRound();
    }
  }

  /** A race goes on where its ghost is. */
  function choose(game: Unfinished): void {
    if (!game.raceLink || game.raceLink === route.peek().hash) return void resume(game);
    setOwnGame(game.id);
    replaceRoute(game.raceLink);
  }

  const games = useUnfinished()?.filter(({ replay }) =>
    resumeLink(replay) === playLink(match.terms)
  );
  // Only before anything else has been played here.
  const own = match.round.value === 1 && waiting && games?.find(({ id }) => id === wanted);
  useLayoutEffect(() => void (own && resume(own)), [!own]);
  useLayoutEffect(() => void (match.inProgress && setNotice(undefined)), [match.inProgress]);

  const game = games?.[0];
  if (!waiting || !(notice || (game && inLobby.value))) return null;
  return (
    <div class="panel resume-offer">
      <p role="status">
        {notice ? texts[notice] : texts.unfinishedWith(formatNumber(game!.replay.score))}
      </p>
      {game && !notice && (
        <>
          <button type="button" class="button" onClick={() => choose(game)}>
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
