import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Views } from "../../games/views.ts";
import type { ActiveBoard, LeaderboardPage } from "../../scores/api.ts";
import { formatDay } from "../../ui/days.ts";
import { formatNumber } from "../../ui/format.ts";
import { formatScore } from "../../ui/game/score_words.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { describeOptions } from "../../ui/options/option_words.ts";
import { type LeaderboardChoice, leaderboardLink, leaderboardTexts } from "../leaderboard/mod.ts";
import { fetchActiveBoards, repeat, whileVisible } from "./client.ts";
import { leaderboardScreenTexts } from "./texts.ts";

const READ_EVERY_MS = 30_000;

interface ActiveBoardsProps {
  choice: LeaderboardChoice;
  /** Of the chosen leaderboard. It is live, and so newer than its card. */
  page?: LeaderboardPage;
  views: Views;
  change(choice: LeaderboardChoice): void;
}

function Card(
  { board, choice, page, views, change }: { board: ActiveBoard } & ActiveBoardsProps,
): VNode {
  const { mode, options, daily } = board;
  const game = views[mode].texts.value;
  const own = { setup: { mode, options }, daily, period: "all", player: "person" } as const;
  const isChosen = leaderboardLink(own) === leaderboardLink(choice);
  const { total, leader } = isChosen && page?.entries[0]
    ? { ...page, leader: page.entries[0] }
    : board;
  return (
    <button
      type="button"
      aria-pressed={isChosen}
      onClick={() => change(own)}
    >
      <strong>{daily ? leaderboardTexts.value.short : game.name}</strong>
      <small>{daily ? formatDay(daily) : describeOptions(game, board)}</small>
      <span>
        <b>{formatScore(views[mode], { options, score: leader.score })}</b> <bdi>{leader.name}</bdi>
      </span>
      <small>{leaderboardScreenTexts.value.playerCount(total, formatNumber(total))}</small>
    </button>
  );
}

/** The leaderboards on which people last played, as most of the others are empty. */
export function ActiveBoards(props: ActiveBoardsProps): VNode | null {
  const [boards, setBoards] = useState<ActiveBoard[]>([]);
  useLifetime((signal) =>
    whileVisible((shown) => {
      // The leaderboard below says so if the server is out of reach.
      const read = (): void => void fetchActiveBoards().then(setBoards, () => {});
      read();
      repeat(READ_EVERY_MS, read, shown);
    }, signal), []);
  // A newer server may have games that this page lacks.
  const known = boards.filter(({ mode }) => mode in props.views);
  if (known.length === 0) return null;
  return (
    <section class="active-boards">
      <h2>{leaderboardScreenTexts.value.wherePeoplePlay}</h2>
      <div>
        {known.map((board) => (
          <Card
            key={JSON.stringify([board.mode, board.options, board.daily])}
            board={board}
            {...props}
          />
        ))}
      </div>
    </section>
  );
}
