// A migration that is killed halfway, on a database as release 0.1.0 left it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/build/paths.ts";
import { parseLocation } from "../../web/server/store/location.ts";
import { startSite } from "./client.ts";
import { describeDatabases, runScript } from "./databases.ts";
import { SHORT_LEADERBOARD } from "./games.ts";

/** More names than the migration takes at once, each with three entries in two spellings. */
const MORE_ENTRIES = `
  insert into entries (id, fingerprint, name, setup, revision, player, score, played_at_ms)
  with recursive ids (n) as (select 101 union all select n + 1 from ids where n < 3700)
  select n, 'more ' || n, case when n < 2000 then 'p' else 'P' end || (n % 1200),
    'orbs', 1, 'person', n, 0 from ids;
  insert into placings select 'orbs 1 person all', -score, id from entries where id > 100;`;

describeDatabases((emptyDatabase) => {
  test("the next start finds it undone, and does it whole", async () => {
    const db = await emptyDatabase();
    const sample = new URL(`samples/${parseLocation(db).kind}.version-2.sql`, import.meta.url);
    await runScript(db, readFileSync(sample, "utf8"));
    await runScript(db, MORE_ENTRIES);

    const script = inProject("tests/server/stalled_migration.ts");
    const child = spawn(Deno.execPath(), ["run", "-A", "--quiet", script, db]);
    const closed = once(child, "close");
    const [said] = await Promise.race([once(child.stdout, "data"), closed]);
    child.kill("SIGKILL");
    await closed;
    expect(String(said)).toBe("halfway\n");
    await expect(runScript(db, "select name_key from entries")).rejects.toThrow("name_key");

    const site = await startSite({ db });
    expect(await site.leaderboard("mode=orbs&each=best&limit=1&own=101")).toMatchObject({
      entries: [{ id: 3700, rank: 1 }],
      total: 1200,
      own: { id: 2501, rank: 1200 },
    });
    await site.store.remove(2501, 0);
    expect((await site.leaderboard("mode=orbs&each=best&own=101")).own.id).toBe(1301);
    expect((await site.leaderboard(`${SHORT_LEADERBOARD}&each=best`)).total).toBe(2);
  });
});
