// Open leaderboards, as server-sent events. A server learns of changes by asking the database, since
// notifications exist neither in SQLite nor through a transaction pooler. Each event holds the page
// itself, read once for all who watch it, so that a change does not bring a flood of requests.

import { setTimeout as delay } from "node:timers/promises";
import { busy } from "../refusal.ts";
import type { Store } from "../store/store.ts";
import type { LeaderboardQuery } from "./leaderboard_query.ts";

const LIVE_LIMITS = {
  streams: 5000,
  /** A school behind one address fits. */
  streamsPerClient: 500,
  pollMs: 1000,
  /** nginx gives up on a silent answer after 60 s. */
  heartbeatMs: 20_000,
};

/** Writing rests after this many streams, so that no other request waits long behind it. */
const WRITES_AT_ONCE = 4;

/** A reader who is this many events behind has stopped reading. */
const MOST_UNREAD = 8;

const encoder = new TextEncoder();
const HEARTBEAT = encoder.encode(":\n\n");

interface Stream {
  readonly client: string;
  readonly topic: Topic;
  readonly output: ReadableStreamDefaultController<Uint8Array>;
  /** The event that it had last. */
  event?: Uint8Array;
  writtenAtMs: number;
}

/** One page of one leaderboard, and its state when it was last read. */
interface Topic {
  readonly key: string;
  readonly query: LeaderboardQuery;
  streams: number;
  changes?: number;
  json?: string;
  event?: Uint8Array;
}

export class LiveBoards {
  readonly #store: Store;
  readonly #limits: typeof LIVE_LIMITS;
  readonly #topics = new Map<string, Topic>();
  readonly #streams = new Set<Stream>();
  readonly #streamsOf = new Map<string, number>();
  #polling = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(store: Store, limits: Partial<typeof LIVE_LIMITS> = {}) {
    this.#store = store;
    this.#limits = { ...LIVE_LIMITS, ...limits };
  }

  /** The events of a leaderboard, until `gone` resolves. Throws if too many are open. */
  watch(client: string, query: LeaderboardQuery, gone: Promise<unknown>): ReadableStream {
    const ofClient = this.#streamsOf.get(client) ?? 0;
    if (this.#streams.size >= this.#limits.streams || ofClient >= this.#limits.streamsPerClient) {
      throw busy("too many leaderboards are open");
    }
    const key = JSON.stringify(query);
    const topic = this.#topics.get(key) ?? { key, query, streams: 0 };
    this.#topics.set(key, topic);
    this.#streamsOf.set(client, ofClient + 1);
    topic.streams++;

    let stream: Stream;
    const body = new ReadableStream<Uint8Array>({
      start: (output) => void (stream = { client, topic, output, writtenAtMs: 0 }),
      cancel: () => void this.#forget(stream),
    }, { highWaterMark: MOST_UNREAD });
    this.#streams.add(stream!);
    this.#write(stream!);
    gone.then(() => this.#end(stream));
    if (!this.#polling) this.#poll();
    return body;
  }

  /** Ends every stream. Browsers then connect again, to this server or another. */
  close(): void {
    clearTimeout(this.#timer);
    for (const stream of this.#streams) this.#end(stream);
  }

  async #poll(): Promise<void> {
    this.#polling = true;
    // While the database is away the streams stay open, and the next poll tries it again.
    await this.#readChanged().catch(() => {});
    let writes = 0;
    for (const stream of this.#streams) {
      if (this.#write(stream) && ++writes % WRITES_AT_ONCE === 0) await delay(1);
    }
    this.#polling = this.#streams.size > 0;
    if (this.#polling) this.#timer = setTimeout(() => this.#poll(), this.#limits.pollMs);
  }

  async #readChanged(): Promise<void> {
    const topics = [...this.#topics.values()];
    const counts = await this.#store.countChanges([...new Set(topics.map((t) => t.query.main))]);
    for (const topic of topics) {
      const changes = counts.get(topic.query.main) ?? 0;
      if (changes === topic.changes || topic.streams === 0) continue;
      const json = JSON.stringify(await this.#store.leaderboard(topic.query));
      if (json !== topic.json) topic.event = encoder.encode(`data: ${json}\n\n`);
      Object.assign(topic, { changes, json });
      // SQLite reads in this thread.
      await delay(1);
    }
  }

  /** Gives a stream the event that it lacks, or a heartbeat. False if neither is due. */
  #write(stream: Stream): boolean {
    const { topic: { event }, output, writtenAtMs } = stream;
    const isBehind = event !== stream.event;
    const nowMs = Date.now();
    if (!isBehind && nowMs - writtenAtMs < this.#limits.heartbeatMs) return false;
    if (output.desiredSize! > 0) output.enqueue(isBehind ? event! : HEARTBEAT);
    else this.#end(stream);
    Object.assign(stream, { event, writtenAtMs: nowMs });
    return true;
  }

  #end(stream: Stream): void {
    if (this.#forget(stream)) stream.output.close();
  }

  #forget(stream: Stream): boolean {
    if (!this.#streams.delete(stream)) return false;
    const { client, topic } = stream;
    if (--topic.streams === 0) this.#topics.delete(topic.key);
    const left = this.#streamsOf.get(client)! - 1;
    if (left > 0) this.#streamsOf.set(client, left);
    else this.#streamsOf.delete(client);
    return true;
  }
}
