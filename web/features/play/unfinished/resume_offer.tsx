import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { formatNumber } from "../../../ui/format.ts";
import type { Match } from "../../../ui/game/match.ts";
import { useLifetime } from "../../../ui/hooks.ts";
import { playLink } from "../../../ui/links.ts";
import { IconButton, ICONS } from "../../../ui/parts/icon.tsx";
import { replaceRoute, route } from "../../../ui/router.ts";
import { tell } from "../../scores/mod.ts";
import type { PlayContext } from "../context.ts";
import { playTexts } from "../texts.ts";
import { Autosave } from "./autosave.ts";
import { discardUnfinished, ownGame, setOwnGame, type Unfinished } from "./store.ts";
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
  const texts = playTexts.value;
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
    resumeLink(replay) === playLink(match.settings)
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
