import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parseLocation } from "../../web/server/store/location.ts";
import { coil, scratchFolder } from "../support/cli.ts";
import { expectRefusal, startSite } from "./client.ts";
import { describeDatabases, emptySqlite } from "./databases.ts";
import { played, SHORT_LEADERBOARD, shortGame } from "./games.ts";

describeDatabases((emptyDatabase) => {
  test("a database with no leaderboard is refused, and gains none", async () => {
    const db = await emptyDatabase();
    if (parseLocation(db).kind === "sqlite") writeFileSync(db, "");
    for (const args of [["list"], ["remove", "1"]]) {
      expect(await coil(["admin", ...args, "--db", db]))
        .toEqual({ code: 1, stdout: "", stderr: expect.stringContaining("holds no leaderboard") });
    }
  });

  test("entries are listed and removed while the server runs", async () => {
    const db = await emptyDatabase();
    const site = await startSite({ db });
    const admin = (...args) => coil(["admin", ...args, "--db", db]);
    const rude = await shortGame(1);
    const { body: { score, playedAt } } = await site.send("Rude", rude);
    await site.send("蛇", await played("classic", { walls: true }, 1));

    expect((await admin("list")).stdout.split("\n")).toEqual([
      expect.stringMatching(/^ID +SCORE +SENT \(UTC\) +PLAYER +GAME +NAME$/),
      expect.stringMatching(/^2 .* person +classic level=6 walls=true +蛇$/),
      expect.stringMatching(/^1 .* Rude$/),
      "",
    ]);
    const listed = await admin("list", "classic", "level=1", "walls=true", "--json");
    const game = { mode: "classic", options: rude.options, revision: 1, player: "person" };
    expect(JSON.parse(listed.stdout)).toEqual([{ id: 1, name: "Rude", score, playedAt, ...game }]);

    expect(await admin("remove", "1", "77"))
      .toEqual({ code: 1, stdout: "removed 1\n", stderr: expect.stringContaining("no entry 77") });
    expect((await site.leaderboard(SHORT_LEADERBOARD)).entries).toEqual([]);
    expectRefusal(await site.request("api/replays/1"), 404, "not-found");
    expectRefusal(await site.send("Other", { ...rude, inputs: "6.6L" }), 410, "removed");
  });
});

test("a removed name is in none of SQLite's files, while the server runs", async () => {
  const db = emptySqlite();
  const site = await startSite({ db });
  const game = { setup: "orbs", revision: 1, player: "person", daily: null, replay: "{}" };
  const rudeIds = [];
  for (let id = 1; id <= 200; id++) {
    const name = id % 2 ? `Rude ${id}` : `Kind ${id}`;
    await site.store.add({ ...game, name, score: id, fingerprint: `${id}` }, 0);
    if (id % 2) rudeIds.push(`${id}`);
  }
  expect((await site.leaderboard("mode=orbs")).total).toBe(200);
  expect((await coil(["admin", "remove", ...rudeIds, "--db", db])).code).toBe(0);
  // By another process: closing a file here would drop the locks that the server holds on it.
  const files = readdirSync(dirname(db)).map((name) => join(dirname(db), name));
  const stored = execFileSync("cat", files, { encoding: "latin1", maxBuffer: Infinity });
  expect([stored.includes("Rude"), stored.includes("Kind 200")]).toEqual([false, true]);
  expect((await site.leaderboard("mode=orbs")).total).toBe(100);
});

test("a backup taken during writes holds all before it, and overwrites nothing", async () => {
  const db = emptySqlite();
  const site = await startSite({ db });
  const first = await site.send("Ann", await shortGame(0));
  const folder = join(scratchFolder(), "new");
  const copy = join(folder, "copy.sqlite");
  let result;
  const backingUp = coil(["admin", "backup", copy, "--db", db]).then((done) => result = done);
  for (let seed = 1; !result && seed < 500; seed++) await site.send("Bo", await shortGame(seed));
  expect(await backingUp).toEqual({ code: 0, stdout: `${copy}\n`, stderr: "" });
  expect(readdirSync(folder)).toEqual(["copy.sqlite"]);
  expect(await coil(["admin", "backup", copy, "--db", db]))
    .toMatchObject({ code: 1, stderr: expect.stringContaining("exists already") });

  const restored = await startSite({ db: copy });
  const { own, total } = await restored.leaderboard(`${SHORT_LEADERBOARD}&own=${first.body.id}`);
  expect(own.name).toBe("Ann");
  expect(await restored.store.list({ order: "newest", limit: 999 })).toHaveLength(total);
});

test("a file that holds no leaderboard is not passed off as a backup", async () => {
  const folder = scratchFolder();
  const db = join(folder, "empty.sqlite");
  Deno.writeTextFileSync(db, "");
  expect(await coil(["admin", "backup", join(folder, "copy.sqlite"), "--db", db]))
    .toEqual({ code: 1, stdout: "", stderr: expect.stringContaining("holds no leaderboard") });
  expect(readdirSync(folder)).toEqual(["empty.sqlite"]);
});

test("a wrong call names what is allowed, and makes no database", async () => {
  const folder = scratchFolder();
  const cases = [
    [["wipe"], 2, "list, remove or backup"],
    [["remove", "one"], 2, `ID is "one"`],
    [["remove", "1", "--name", "Ann"], 2, "give one"],
    [["remove", "1", "--best"], 2, "--best is for list"],
    [["list"], 1, "there is no database at"],
  ];
  for (const [args, code, words] of cases) {
    expect(await coil(["admin", ...args, "--db", join(folder, "typo.sqlite")]))
      .toEqual({ code, stdout: "", stderr: expect.stringContaining(words) });
  }
  expect(readdirSync(folder)).toEqual([]);
});

test.for([
  "postgres:/coil:secret@db.test/coil",
  "postgresql:coil:secret@db.test/coil",
  "postgres//coil:secret@db.test/coil",
  " postgres://db.test/coil",
  "postgres://coil:12/secret@db.test/coil",
  "postgres://coil:12#secret@db.test/coil",
  "postgres://db.test/coil&password=secret",
  "jdbc:postgresql://db.test/coil?password=secret",
  "mysql://coil:secret@db.test/coil",
  "host=db.test dbname=coil",
  "Server=db.test;Pwd=secret",
  "/run/postgresql password=secret",
  "DATABASE_URL=postgres://db.test/coil",
  "coil@db.test/coil",
  "db.test:5432/coil",
  "sqlite:scores.db",
  ":memory:",
])("--db %s is neither a file nor a URL to use", (text) => {
  expect(parseLocation(text)).toBeUndefined();
});

test.for([
  ["postgres/old.sqlite", "sqlite"],
  ["C:\\Users\\ann@corp\\scores.sqlite", "sqlite"],
  ["/home/ann@corp/year=2026/scores.sqlite", "sqlite"],
  ["scores-2026-03-02T09:30.sqlite", "sqlite"],
  ["./host=a", "sqlite"],
  ["postgresql://coil:p@ss@db.test:5432/coil?sslmode=require", "postgres"],
  ["postgres://coil@/coil?host=/run/postgresql", "postgres"],
])("--db %s is %s", ([text, kind]) => {
  expect(parseLocation(text).kind).toBe(kind);
});
