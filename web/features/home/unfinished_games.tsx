import type { VNode } from "preact";
import type { Views } from "../../games/views.ts";
import { marksOf } from "../../scores/ranking.ts";
import { describeOptions } from "../../ui/options/option_words.ts";
import {
  describeUnfinished,
  discardUnfinished,
  playTexts,
  resumeLink,
  setOwnGame,
  type Unfinished,
} from "../play/mod.ts";
import { formatMoment, Marks } from "../scores/mod.ts";

export function ResumeButton({ game: { id, replay, raceLink } }: { game: Unfinished }): VNode {
  return (
    <a
      class="button primary"
      href={raceLink ?? resumeLink(replay)}
      onClick={() => setOwnGame(id)}
    >
      {playTexts.value.resume}
    </a>
  );
}

function UnfinishedGame({ game, views }: { game: Unfinished; views: Views }): VNode {
  const texts = playTexts.value;
  const { id, replay, savedAtMs } = game;
  const gameTexts = views[replay.mode].texts.value;
  const details = [describeOptions(gameTexts, replay), formatMoment(savedAtMs)];
  return (
    <li>
      <p>
        <strong>{gameTexts.name}</strong> {describeUnfinished(views[replay.mode], replay)}
        <small>
          {details.filter(Boolean).join(" · ")}
          <Marks marks={marksOf(replay)} daily={replay.daily} />
        </small>
      </p>
      <div class="actions">
        <button type="button" class="button plain" onClick={() => discardUnfinished(id)}>
          {texts.discard}
        </button>
        <ResumeButton game={game} />
      </div>
    </li>
  );
}

/** The games that were interrupted, to resume or discard. */
export function UnfinishedGames({ games, views }: { games: Unfinished[]; views: Views }): VNode {
  return (
    <ul class="unfinished">
      {games.map((game) => <UnfinishedGame key={game.id} game={game} views={views} />)}
    </ul>
  );
}
