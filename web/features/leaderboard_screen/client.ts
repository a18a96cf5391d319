// The requests that only this screen makes.

import { type ActiveBoard, API_PATHS, type LeaderboardPage } from "../../scores/api.ts";
import { ask } from "../leaderboard/mod.ts";

/** At this pace a class of forty behind one address uses under half of the default rate limit. */
const CHECK_EVERY_MS = 10_000;

export async function fetchActiveBoards(): Promise<ActiveBoard[]> {
  const isAnswer = ({ boards }: Record<string, unknown>): boolean => Array.isArray(boards);
  return (await ask<{ boards: ActiveBoard[] }>(API_PATHS.boards, isAnswer)).boards;
}

/** Runs `attach` whenever the tab comes into view, with a signal that aborts when it is hidden. */
export function whileVisible(attach: (shown: AbortSignal) => void, signal: AbortSignal): void {
  let shown: AbortController | undefined;
  function follow(): void {
    shown?.abort();
    if (!document.hidden) attach((shown = new AbortController()).signal);
  }
  document.addEventListener("visibilitychange", follow, { signal });
  signal.addEventListener("abort", () => shown?.abort());
  follow();
}

export function repeat(everyMs: number, act: () => void, signal: AbortSignal): void {
  const timer = setInterval(act, everyMs);
  signal.addEventListener("abort", () => clearInterval(timer));
}

interface Watcher {
  onPage(page: LeaderboardPage): void;
  /** Called now and then. Unless `isLive`, no pages are arriving, and the watcher must ask. */
  onCheck(isLive: boolean): void;
}

/** Follows the first page of a leaderboard while the tab is in view. */
export function watchLeaderboard(
  query: URLSearchParams,
  watcher: Watcher,
  signal: AbortSignal,
): void {
  whileVisible((shown) => {
    let source: EventSource;
    let isLive = false;
    function connect(): void {
      source = new EventSource(`${API_PATHS.live}?${query}`);
      source.onerror = () => isLive = false;
      source.onmessage = ({ data }) => {
        isLive = true;
        watcher.onPage(JSON.parse(data));
      };
    }
    connect();
    shown.addEventListener("abort", () => source.close());
    repeat(CHECK_EVERY_MS, () => {
      watcher.onCheck(isLive);
      // A browser connects again by itself after a break, but not after a refusal.
      if (source.readyState === EventSource.CLOSED) connect();
    }, shown);
  }, signal);
}
