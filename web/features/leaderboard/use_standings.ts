import { useRef, useState } from "preact/hooks";
import { catalog } from "../../engine/catalog.ts";
import { type Entry, type LeaderboardPage, PAGE_SIZE } from "../../scores/api.ts";
import { today } from "../../ui/days.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { useRemembered } from "../../ui/place.ts";
import { type LeaderboardChoice, standingsQuery } from "./choice.ts";
import { fetchStandings } from "./client.ts";
import { leaderboardKeyOf, ownReceipts } from "./outbox.ts";
import { outbox } from "./outbox_store.ts";
import { retryNow } from "./sender.ts";

const FIRST_PAGE_SIZE = 10;
const LATER_PAGE_SIZE = 40;

interface Reading {
  /** All the pages read so far, as one. */
  page?: LeaderboardPage;
  error?: unknown;
  loading?: boolean;
}

interface StandingsReading extends Reading {
  isOwn(entry: Entry): boolean;
  /** Reads the next page, or after an error tries the same one again. */
  readMore(): void;
}

/**
 * A leaderboard, read again when the choice or the day changes, or one of this device's scores arrives
 * on it. Coming back to it reads as far down as before.
 */
export function useStandings(choice: LeaderboardChoice): StandingsReading {
  const [reading, setReading] = useState<Reading>({});
  const lifetime = useRef<AbortSignal>(null);
  const { setup, daily } = choice;
  const key = leaderboardKeyOf({ ...setup, revision: catalog[setup.mode].revision, daily });
  const receipts = ownReceipts(outbox.value, key);
  const query = standingsQuery(choice);
  const [wanted, setWanted] = useRemembered(`entries of ${query}`, FIRST_PAGE_SIZE);
  if (receipts.length > 0) query.set("own", receipts.map(({ id }) => id).join());

  async function read(count: number, earlier?: LeaderboardPage): Promise<void> {
    const signal = lifetime.current!;
    const asked = new URLSearchParams(query);
    asked.set("limit", String(Math.min(PAGE_SIZE.max, count - (earlier?.entries.length ?? 0))));
    if (earlier?.next) asked.set("next", earlier.next);
    setReading({ page: earlier, loading: true });
    try {
      const page = await fetchStandings(asked);
      if (signal.aborted) return;
      const whole = { ...page, entries: [...earlier?.entries ?? [], ...page.entries] };
      if (whole.next && whole.entries.length < count) return read(count, whole);
      setReading({ page: whole });
      retryNow();
    } catch (error) {
      if (!signal.aborted) setReading({ page: earlier, error });
    }
  }

  useLifetime((signal) => {
    lifetime.current = signal;
    read(wanted);
  }, [String(query), today()]);

  function readMore(): void {
    if (reading.loading) return;
    const count = reading.error ? wanted : reading.page!.entries.length + LATER_PAGE_SIZE;
    setWanted(count);
    read(count, reading.page);
  }

  return {
    ...reading,
    // The time too, as a server that starts afresh gives the same ids to other players.
    isOwn: ({ id, playedAt }) => receipts.some((own) => own.id === id && own.playedAt === playedAt),
    readMore,
  };
}
