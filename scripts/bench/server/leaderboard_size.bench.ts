// Does reading a leaderboard cost more as it grows?

import { leaderboardKey } from "../../../web/server/store/leaderboards.ts";
import { RANK_NAMES } from "../../../web/server/store/name_migration.ts";
import { FAN_OUT, TIERS } from "../../../web/server/store/score_counts.ts";
import { Store } from "../../../web/server/store/store.ts";
import { type Figure, rounded } from "../report.ts";
import { sideBySide } from "../timing.ts";
import { databases, runInBulk, type Scratch } from "./setup.ts";

const SMALL = 100_000;
const LARGE = 1_000_000;
const LEADERBOARD = leaderboardKey(
  { setup: "orbs", revision: 1, player: "person", daily: null },
  "all",
  0,
);

/** Spread over every leaderboard's ids, so that their ranks lie from top to bottom. */
const ownIds = (size: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => 1 + Math.floor(index * size / count));

/**
 * Writes what `Store.add` would, in bulk. Each name has four entries. Scores run to 50,000, and low
 * ones are the commonest.
 */
function fill(scratch: Scratch, size: number): Promise<void> {
  return runInBulk(scratch, [
    `insert into entries (id, fingerprint, name, name_key, setup, revision, player, score, played_at_ms)
     with recursive ids (n) as (select cast(1 as bigint) union all select n + 1 from ids where n < ${size})
     select n, cast(${10 * LARGE} + n as text), 'Player', cast(n / 4 as text), 'orbs', 1, 'person',
       (n * 7919 % 10007) * (n * 104729 % 9973) / 2000, 0 from ids`,
    `insert into placings select '${LEADERBOARD}', -score, id from entries order by 2, 3`,
    `insert into score_counts
     select board, 0, -minus_score, count(*) from placings group by board, minus_score`,
    ...TIERS.slice(1).map((tier) =>
      `insert into score_counts select board, ${tier}, bucket / ${FAN_OUT}, sum(entries)
       from score_counts where tier = ${tier - 1} group by 1, 3`
    ),
    ...RANK_NAMES,
    "analyze bests",
    "analyze entries",
    "analyze placings",
    "analyze score_counts",
  ]);
}

/** The obvious way to a rank: counting the higher scores in the index. */
async function plainRank({ database: { reads } }: Scratch, id: number): Promise<number> {
  const own = reads.selectFrom("entries").select((row) => row.neg("score").as("minus"))
    .where("id", "=", id);
  const { above } = await reads.selectFrom("placings")
    .select(({ fn }) => fn.countAll<number>().as("above"))
    .where("board", "=", LEADERBOARD).where("minus_score", "<", own)
    .executeTakeFirstOrThrow();
  return above + 1;
}

async function keptRank({ database }: Scratch, id: number, each?: "best"): Promise<number> {
  const { own } = await new Store(database).leaderboard({
    leaderboard: LEADERBOARD,
    each,
    limit: 10,
    ownIds: [id],
  });
  return own!.rank;
}

async function growth(
  name: string,
  [small, large]: Scratch[],
  rankOf: typeof keptRank,
  count: number,
): Promise<Figure> {
  const readAll = (scratch: Scratch, size: number) => async (): Promise<void> => {
    for (const id of ownIds(size, count)) await rankOf(scratch, id);
  };
  const ms = await sideBySide({ small: readAll(small, SMALL), large: readAll(large, LARGE) }, 5);
  const detail = `${rounded(ms.large / count)} ms against ${rounded(ms.small / count)} ms`;
  return { name, value: ms.large / ms.small, unit: "×", detail };
}

export default async function* (): AsyncIterable<Figure> {
  for (const [name, make] of databases()) {
    await using small = await make();
    await using large = await make();
    await Promise.all([fill(small, SMALL), fill(large, LARGE)]);
    for (const id of ownIds(LARGE, 3)) {
      if (await keptRank(large, id) !== await plainRank(large, id)) {
        throw new Error(`${name}: the two ways disagree on the rank of entry ${id}`);
      }
    }
    const title = `${name}: top ten and own rank, a million entries against 100,000`;
    yield { ...await growth(title, [small, large], keptRank, 60), atMost: 3 };
    const rankOfName = (scratch: Scratch, id: number): Promise<number> =>
      keptRank(scratch, id, "best");
    yield {
      ...await growth(`${name}: the same with each=best`, [small, large], rankOfName, 60),
      atMost: 3,
    };
    yield await growth(`${name}: the same rank by a plain count`, [small, large], plainRank, 3);
  }
}
