import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loadView } from "../../../games/views.ts";
import { marksOf } from "../../../scores/ranking.ts";
import { formatNumber } from "../../../ui/format.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import { describeOptions } from "../../../ui/options/option_words.ts";
import { formatMoment, Marks } from "../../scores/mod.ts";
import { playTexts } from "../texts.ts";
import {
  discardUnfinished,
  resumeLink,
  setOwnGame,
  type Unfinished,
  useUnfinished,
} from "./store.ts";

/** Older ones move up as these are finished or discarded. */
const MAX_SHOWN = 3;

function UnfinishedGame({ id, replay, savedAtMs, raceLink }: Unfinished): VNode | null {
  const texts = playTexts.value;
  const game = useLoaded(() => loadView(replay.mode), []).value?.texts.value;
  if (!game) return null;
  const details = [describeOptions(game, replay), formatMoment(savedAtMs)];
  return (
    <li class="panel">
      <p>
        <strong>{game.name}</strong> {texts.unfinishedWith(formatNumber(replay.score))}
        <small>
          {details.filter(Boolean).join(" · ")}
          <Marks marks={marksOf(replay)} daily={replay.daily} />
        </small>
      </p>
      <div class="actions">
        <button type="button" class="button plain" onClick={() => discardUnfinished(id)}>
          {texts.discard}
        </button>
        <a
          class="button primary"
          href={raceLink ?? resumeLink(replay)}
          onClick={() => setOwnGame(id)}
        >
          {texts.resume}
        </a>
      </div>
    </li>
  );
}

/** The games that were interrupted, to resume or discard. */
export function UnfinishedGames(): VNode | null {
  // From here on the player chooses: "Play" starts afresh.
  useLayoutEffect(() => setOwnGame(undefined), []);
  const games = useUnfinished();
  if (!games?.length) return null;
  return (
    <ul class="unfinished" aria-label={playTexts.value.unfinished}>
      {games.slice(0, MAX_SHOWN).map((game) => <UnfinishedGame key={game.id} {...game} />)}
    </ul>
  );
}
