// What is particular to PostgreSQL as hosts run it: poolers, encodings and TLS.

import { sql } from "kysely";
import { expect, test } from "vitest";
import { coil } from "../support/cli.ts";
import { startSite } from "./client.ts";
import { describePostgres, emptyPostgres, openStore, wholePostgres } from "./databases.ts";
import { SHORT_LEADERBOARD, shortGame } from "./games.ts";

const POOLERS = { session: "COIL_TEST_PGBOUNCER", transaction: "COIL_TEST_PGBOUNCER_TRANSACTION" };

for (const [pooling, variable] of Object.entries(POOLERS)) {
  describePostgres((through) => {
    test(`two servers share a leaderboard through PgBouncer's ${pooling} pooling`, async () => {
      const db = await wholePostgres({ through });
      const sites = await Promise.all([startSite({ db }), startSite({ db })]);
      await Promise.all([0, 1, 2, 3, 4, 5].map(async (seed) => {
        const replay = await shortGame(seed);
        const answers = await Promise.all(sites.map((site) => site.send("小明", replay)));
        expect(answers.map(({ status }) => status).sort()).toEqual([200, 201]);
      }));
      const { entries } = await sites[0].leaderboard(SHORT_LEADERBOARD);
      expect(entries.map(({ name }) => name)).toEqual(Array(6).fill("小明"));
      expect(await sites[0].store.remove(entries[0].id, Date.now())).toBe(true);
      expect((await sites[1].leaderboard(SHORT_LEADERBOARD)).total).toBe(5);

      // The limit holds within a transaction, and is not left on a session that others may get.
      const { writes } = sites[0].store.database;
      const limitOn = async (queries) =>
        Object.values(
          (await sql`show idle_in_transaction_session_timeout`.execute(queries)).rows[0],
        );
      expect(await writes.transaction().execute(limitOn)).toEqual(["10s"]);
      expect(await limitOn(writes)).toEqual(["0"]);
    });
  }, variable);
}

describePostgres(() => {
  test("a database that cannot hold every name is refused at the start", async () => {
    await expect(openStore(await wholePostgres({ encoding: "LATIN1" })))
      .rejects.toThrow("its encoding is LATIN1");
  });
});

describePostgres((authority) => {
  test("a private authority is refused in one line, until sslrootcert names it", async () => {
    const db = `${await emptyPostgres()}&sslmode=require`;
    expect(await coil(["serve", "--port", "0", "--db", db]))
      .toEqual({
        code: 1,
        stdout: "",
        stderr: expect.stringMatching(/^coil: .*sslrootcert=.*\n$/),
      });
    const { database } = await openStore(`${db}&sslrootcert=${authority}`);
    const { rows } = await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`
      .execute(database.reads);
    expect(rows).toEqual([{ ssl: true }]);
  });
}, "COIL_TEST_POSTGRES_AUTHORITY");
