import { useRef, useState } from "preact/hooks";
import { catalog } from "../../engine/catalog.ts";
import { type Entry, type LeaderboardPage, PAGE_SIZE, type SentScore } from "../../scores/api.ts";
import { today } from "../../ui/days.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { useRemembered } from "../../ui/place.ts";
import {
  fetchLeaderboard,
  type LeaderboardChoice,
  leaderboardKeyOf,
  leaderboardQuery,
  outbox,
  retryNow,
} from "../leaderboard/mod.ts";
import { watchLeaderboard } from "./client.ts";
import { idsWorthAsking, ownScores } from "./own_scores.ts";

const FIRST_PAGE_SIZE = 10;
const LATER_PAGE_SIZE = 40;

interface Reading {
  /** All the pages read so far, as one. */
  page?: LeaderboardPage;
  error?: unknown;
  loading?: boolean;
}

export interface LeaderboardReading extends Reading {
  /** What this device remembers of an entry, if it sent it. */
  sentOf(entry: Entry): SentScore | undefined;
  /** Reads the next page, or after an error tries the same one again. */
  readMore(): void;
}

async function fetchRows(query: URLSearchParams, count: number): Promise<LeaderboardPage> {
  const asked = new URLSearchParams(query);
  const entries: Entry[] = [];
  while (true) {
    asked.set("limit", String(Math.min(PAGE_SIZE.max, count - entries.length)));
    const page = await fetchLeaderboard(asked);
    entries.push(...page.entries);
    if (!page.next || entries.length >= count) return { ...page, entries };
    asked.set("next", page.next);
  }
}

/**
 * Each name's best on a leaderboard, kept up to date, or else all the games of one name. Coming back
 * to it reads as far down as before.
 */
export function useLeaderboard(choice: LeaderboardChoice, name?: string): LeaderboardReading {
  const [reading, setReading] = useState<Reading>({});
  const { setup, daily } = choice;
  const key = leaderboardKeyOf({ ...setup, revision: catalog[setup.mode].revision, daily });
  const own = ownScores(outbox.value, key);
  const list = leaderboardQuery(choice);
  list.set(name ? "name" : "each", name ?? "best");
  const [wanted, setWanted] = useRemembered(`entries of ${list}`, FIRST_PAGE_SIZE);
  const query = new URLSearchParams(list);
  if (own.length > 0) query.set("own", idsWorthAsking(own).join());
  const [tries, setTries] = useState(0);
  const shown = useRef<{ list: string; page: LeaderboardPage }>(null);

  useLifetime(async (signal) => {
    const current = (): LeaderboardPage | undefined =>
      shown.current?.list === String(list) ? shown.current.page : undefined;
    // Whether something may have changed that the stream does not carry.
    let isBehind = false;

    function show(page: LeaderboardPage): void {
      shown.current = { list: String(list), page };
      setReading({ page });
    }

    async function read(): Promise<void> {
      const before = current();
      isBehind = false;
      const page = await fetchRows(query, wanted);
      if (signal.aborted) return;
      // A page that was pushed meanwhile may be the newer.
      show(current() === before ? page : { ...current()!, own: page.own });
    }

    function refresh(): void {
      read().catch(() => isBehind = true);
    }

    function onPage(top: LeaderboardPage): void {
      const before = current();
      const names = new Set(top.entries.map(({ name }) => name));
      const last = top.entries.at(-1)!;
      const further = top.next && wanted > PAGE_SIZE.max
        ? before?.entries.filter(({ name, score, id }) =>
          !names.has(name) && (score < last.score || (score === last.score && id > last.id))
        )
        : undefined;
      const ownRow = top.entries.find(({ name }) => name === before?.own?.name);
      const entries = [...top.entries, ...further ?? []];
      const next = further ? before!.next : top.next;
      show({ entries, total: top.total, next, own: ownRow ?? before?.own });
      isBehind ||= !!further || (!!before?.own && !ownRow);
      const wasListed = before?.entries.some(({ id }) => id === before.own?.id);
      if (wasListed && !ownRow && !further) refresh();
    }

    setReading({ page: current(), loading: true });
    try {
      await read();
    } catch (error) {
      return void (signal.aborted || setReading({ page: current(), error }));
    }
    if (signal.aborted || name) return;
    retryNow();
    const top = new URLSearchParams(list);
    top.set("limit", String(Math.min(PAGE_SIZE.max, wanted)));
    watchLeaderboard(
      top,
      { onPage, onCheck: (isLive) => (isBehind || !isLive) && refresh() },
      signal,
    );
  }, [String(query), wanted, tries, today()]);

  return {
    ...reading,
    // The time too, as a server that starts afresh gives the same ids to other players.
    sentOf: ({ id, playedAt }) =>
      own.find(({ receipt }) => receipt.id === id && receipt.playedAt === playedAt),
    readMore(): void {
      if (reading.error) setTries(tries + 1);
      else if (!reading.loading) setWanted(reading.page!.entries.length + LATER_PAGE_SIZE);
    },
  };
}
