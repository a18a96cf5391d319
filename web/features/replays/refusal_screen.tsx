import type { VNode } from "preact";
import { CoilError } from "../../engine/binding/errors.ts";
import { REPLAY_LIMITS } from "../../engine/replay/format.ts";
import { UnmarkedUtf16Error } from "../../engine/replay/parse.ts";
import { formatNumber } from "../../ui/format.ts";
import { OPEN_REPLAY_LINK } from "../../ui/links.ts";
import { LinkRefusal } from "../../ui/packed_text.ts";
import { DeadEnd } from "../../ui/parts/dead_end.tsx";
import { uiTexts } from "../../ui/texts.ts";
import { leaderboardTexts, OutageError, RefusedError } from "../leaderboard/mod.ts";
import { NotKeptError } from "./link.ts";
import { FalseScoreError } from "./rerun.ts";
import { replayTexts } from "./texts.ts";

/** Why a replay is refused, in the player's language. Undefined if the fault is not the replay's. */
export function reasonAgainst(error: unknown): string | undefined {
  const { reasons, falseScore, tooLong } = replayTexts.value;
  if (error instanceof LinkRefusal) return reasons[error.reason];
  if (error instanceof NotKeptError) return reasons["not-kept"];
  if (error instanceof OutageError) return leaderboardTexts.value.outages[error.outage];
  if (error instanceof RefusedError) {
    const { code } = error.refusal;
    return code === "daily-open" ? leaderboardTexts.value.refusals[code] : reasons["no-entry"];
  }
  if (error instanceof FalseScoreError) {
    return falseScore(formatNumber(error.claimed), formatNumber(error.played));
  }
  if (error instanceof UnmarkedUtf16Error) return reasons["unmarked-utf-16"];
  if (!(error instanceof CoilError)) return undefined;
  if (error.code === "replay-too-long") {
    return tooLong(formatNumber(REPLAY_LIMITS.steps), REPLAY_LIMITS.bytes / 2 ** 20);
  }
  return (reasons as Record<string, string>)[error.code];
}

/** The engine's own line names the field at fault, for whoever wrote the file. */
export function Details({ error }: { error: unknown }): VNode | null {
  const saysMore = error instanceof CoilError &&
    !(error instanceof FalseScoreError || error instanceof LinkRefusal);
  if (!saysMore) return null;
  return (
    <details class="quiet">
      <summary>{uiTexts.value.details}</summary>
      <small lang="en">{error.message}</small>
    </details>
  );
}

export function Refusal({ error }: { error: unknown }): VNode {
  const reason = reasonAgainst(error);
  if (!reason) throw error;
  return (
    <DeadEnd title={replayTexts.value.cannotShow}>
      <p>{reason}</p>
      <Details error={error} />
      {error instanceof OutageError && error.outage !== "absent"
        ? (
          <button type="button" class="button primary" onClick={() => location.reload()}>
            {uiTexts.value.reload}
          </button>
        )
        : <a class="button primary" href={OPEN_REPLAY_LINK}>{leaderboardTexts.value.openFile}</a>}
    </DeadEnd>
  );
}
