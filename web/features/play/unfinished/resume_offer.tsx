import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Replay } from "../../../engine/replay/format.ts";
import { formatNumber } from "../../../ui/format.ts";
import type { View } from "../../../ui/game/view.ts";
import { useLifetime } from "../../../ui/hooks.ts";
import { playLink } from "../../../ui/links.ts";
import { IconButton, ICONS } from "../../../ui/parts/icon.tsx";
import { replaceRoute, route } from "../../../ui/router.ts";
import { tell } from "../../scores/mod.ts";
import type { PlayContext } from "../context.ts";
import { playTexts } from "../texts.ts";
import { attachAutosave } from "./autosave.ts";
import {
  discardUnfinished,
  ownGame,
  resumeLink,
  setOwnGame,
  type Unfinished,
  useUnfinished,
} from "./store.ts";

/** A race against the clock has no score until it is won. */
export function describeUnfinished({ timing }: View, { score }: Replay): string {
  const texts = playTexts.value;
  return timing ? texts.unfinishedRun : texts.unfinishedWith(formatNumber(score));
}

/** Saves the round in play, and takes up or offers one that was interrupted. */
export function ResumeOffer({ match, view, inLobby }: PlayContext): VNode | null {
  const texts = playTexts.value;
  const [wanted] = useState(ownGame);
  const [notice, setNotice] = useState<"movedAway" | "cannotResume">();
  const waiting = match.phase.value === "ready" && match.round.value > 0 && !match.resuming.value;

  useLifetime((signal) => attachAutosave(match, () => setNotice("movedAway"), signal), [match]);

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
    <div class="resume-offer">
      <p role="status">
        {notice ? texts[notice] : describeUnfinished(view, game!.replay)}
      </p>
      {game && !notice && (
        <>
          <button type="button" class="button" onClick={() => choose(game)}>
            {texts.resume}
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
