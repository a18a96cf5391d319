import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isOnMenu } from "../../engine/menu.ts";
import type { Entry } from "../../scores/api.ts";
import type { Match } from "../../ui/game/match.ts";
import { formatScore } from "../../ui/game/score_words.ts";
import type { View } from "../../ui/game/view.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { Icon, ICONS } from "../../ui/parts/icon.tsx";
import { setting } from "../../ui/setting.ts";
import { type LeaderboardChoice, leaderboardLink, leaderboardQuery } from "./choice.ts";
import { fetchLeaderboard } from "./client.ts";
import { outbox } from "./outbox_store.ts";
import { leaderboardTexts } from "./texts.ts";

/** Until the player has opened the leaderboard or sent a score, a host is not told what they play. */
export const leaderboardOpened = setting("leaderboard-opened", false);

/** The top of the match's shared leaderboard, read between rounds. It keeps its line while it loads. */
export function RecordToBeat({ match, view }: { match: Match; view: View }): VNode | null {
  const texts = leaderboardTexts.value;
  const { settings: setup, phase } = match;
  const { hasLeaderboard, sent } = outbox.value;
  const choice: LeaderboardChoice = { setup, daily: setup.daily, period: "all", player: "person" };
  const shown = hasLeaderboard && (leaderboardOpened.value || sent.length > 0) &&
    !setup.watched && (!!setup.daily || isOnMenu(setup));
  const due = shown && (phase.value === "ready" || phase.value === "over");
  const [top, setTop] = useState<Entry[]>();

  useLifetime((signal) => {
    if (!due) return;
    const query = leaderboardQuery(choice);
    query.set("limit", "1");
    // Without an answer the line stays as it was, and its link leads to the reason.
    fetchLeaderboard(query).then(({ entries }) => signal.aborted || setTop(entries), () => {});
  }, [due, sent.length]);

  if (!shown) return null;
  const record = top?.[0];
  return (
    <a class="record-to-beat" href={leaderboardLink(choice)}>
      <Icon path={ICONS.scores} />
      <span>{top && !record ? texts.noRecord : texts.recordToBeat}</span>{" "}
      {record && <strong>{formatScore(view, { ...setup, score: record.score })}</strong>}{" "}
      {record && <bdi>{record.name}</bdi>}
    </a>
  );
}
