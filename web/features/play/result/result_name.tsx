import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Replay } from "../../../engine/replay/format.ts";
import type { Score } from "../../../scores/ranking.ts";
import type { Match } from "../../../ui/game/match.ts";
import { useLifetime } from "../../../ui/hooks.ts";
import { leaderboardTexts, sendIfBest, Sending } from "../../leaderboard/mod.ts";
import { lastName, NameField, scoreTexts, useNaming } from "../../scores/mod.ts";
import { attachNameKeys } from "./name_keys.ts";

/** The result's one name: of this score, of the next, and on the leaderboard. */
export function ResultName(
  { score, replay, match }: { score: Score; replay?: Replay; match: Match },
): VNode {
  const texts = leaderboardTexts.value;
  const { controls, playedMs } = match;
  const naming = useNaming(score.id, score.name, (name) => lastName.value = name);
  const [nameAtFirst] = useState(score.name);
  const [confirmed, setConfirmed] = useState<string>();
  const group = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useLifetime((signal) => attachNameKeys(field.current!, controls, signal), [controls]);
  useLifetime(() => replay && sendIfBest(score, replay, playedMs), [score.id]);

  /** Gives the keys back to the game, and puts a phone's keyboard away. */
  function leaveField(): void {
    group.current!.focus();
  }

  function confirm(): void {
    setConfirmed(naming.name);
    leaveField();
  }

  function undoOnEscape({ key, target, isComposing }: KeyboardEvent): void {
    if (key !== "Escape" || isComposing || target !== field.current) return;
    naming.type(confirmed ?? nameAtFirst);
    leaveField();
  }

  const isConfirmed = !!confirmed && confirmed === naming.typed.trim();
  return (
    <div
      class="naming"
      ref={group}
      tabIndex={-1}
      data-confirmed={isConfirmed}
      onKeyDown={undoOnEscape}
    >
      <NameField naming={naming} label={texts.yourName} inputRef={field} onDone={confirm} />
      <p class="unseen" role="status">{isConfirmed && scoreTexts.value.keptAs(confirmed)}</p>
      {replay && (
        <Sending
          scoreId={score.id}
          replay={replay}
          playedMs={playedMs}
          naming={naming}
          field={field}
        />
      )}
    </div>
  );
}
