import type { VNode } from "preact";
import type { Replay } from "../../engine/replay/format.ts";
import { whyRefused } from "../../scores/admission.ts";
import { fitForSharing } from "../../scores/api.ts";
import { isRanked, type Score, topTen } from "../../scores/ranking.ts";
import { setting } from "../../ui/setting.ts";
import { comparableScores } from "../scores/mod.ts";
import { outbox } from "./outbox_store.ts";
import { queueScore } from "./sender.ts";
import { leaderboardTexts } from "./texts.ts";

const sendsBests = setting("send-bests", false);

/** Sends a game that has just ended, if it is a new best and the player has asked for that. */
export async function sendIfBest(score: Score, replay: Replay, playedMs: number): Promise<void> {
  const { id, name } = score;
  if (!sendsBests.peek() || !outbox.peek().hasLeaderboard || !name || !isRanked(score)) return;
  const fitted = fitForSharing(replay);
  if (!fitted || whyRefused(replay, playedMs, Date.now())) return;
  const [best] = topTen((await comparableScores(score)).filter((other) => other.id !== id));
  if (score.score > (best?.score ?? 0)) await queueScore(id, { name, replay: fitted });
}

/** Offered once a first score has been sent. */
export function SendBestsChoice(): VNode | null {
  if (outbox.value.sent.length === 0 && !sendsBests.value) return null;
  return (
    <label class="send-bests">
      <input
        type="checkbox"
        checked={sendsBests.value}
        onChange={({ currentTarget }) => sendsBests.value = currentTarget.checked}
      />
      {leaderboardTexts.value.sendBests}
    </label>
  );
}
