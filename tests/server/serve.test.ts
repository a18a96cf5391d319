import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { coil, scratchFolder, serve } from "../support/cli.ts";
import { clientOf, expectRefusal } from "./client.ts";
import { describeDatabases, emptySqlite, runScript } from "./databases.ts";
import { SHORT_LEADERBOARD, shortGame } from "./games.ts";

async function running(...args) {
  const server = await serve(args);
  onTestFinished(() => server.stop("SIGKILL"));
  return { ...server, ...clientOf(server.url) };
}

test("with no set-up it names its database, and takes what coil bot records", async () => {
  const server = await running();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await server.request("")).body).toContain("<title>");

  const record = join(scratchFolder(), "game.json");
  await coil(
    ["bot", "classic", "walls=true", "--seed", "1", "--record", record],
    "none\n".repeat(20),
  );
  expect((await server.send("Bot", JSON.parse(readFileSync(record, "utf8")))).status).toBe(201);
  const [, db] = /scores are kept in (.*coil-data.scores\.sqlite)/.exec(server.log());
  expect(existsSync(db)).toBe(true);
  expect(server.log()).toContain("made a new, empty leaderboard");

  expect(await server.stop()).toBe(0);
  expect(server.log()).toMatch(
    /Z 127\.0\.0\.1 POST \/api\/scores 201 .*\n.* stopping\n.* stopped\n$/,
  );
});

test("its flags take effect, and --db makes missing folders", async () => {
  const db = join(scratchFolder(), "a", "b", "scores.db");
  const embed = ["--embed", "https://a.test", "--embed", "https://b.test/"];
  const server = await running("--db", db, "--rate-limit", "1", "--trust-proxy", ...embed);
  expect(existsSync(db)).toBe(true);
  expect((await server.request("")).headers.get("Content-Security-Policy"))
    .toMatch(/frame-ancestors https:\/\/a.test https:\/\/b.test$/);
  const statuses = [];
  for (const address of ["192.0.2.1", "192.0.2.1", "192.0.2.2"]) {
    statuses.push((await server.post("", { "X-Forwarded-For": address })).status);
  }
  expect(statuses).toEqual([400, 429, 400]);
});

test("what keeps it from starting is said in one line", async () => {
  const taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  onTestFinished(() => taken.close());
  const { port } = taken.addr;
  const notes = join(scratchFolder(), "notes.txt");
  writeFileSync(notes, "not a database, but dear to someone");
  const [foreign, unused] = [emptySqlite(), emptySqlite()];
  await runScript(foreign, "create table bookmarks (url text)");
  const before = readFileSync(foreign);
  // It hangs up on every caller, as something that is no database would.
  (async () => {
    for await (const connection of taken) connection.close();
  })();
  const cases = [
    [["--port", `${port}`, "--db", unused], 1, `port ${port} is in use`],
    [["--db", notes], 1, "notes.txt: file is not a database"],
    [["--db", foreign], 1, "another program's database"],
    [["--db", scratchFolder()], 1, "it is a folder"],
    [["--db", `postgres://ann:hunter2@127.0.0.1:${port}/coil`], 1, `postgres://127.0.0.1:${port}`],
    [["--db", "host=127.0.0.1 password=hunter2"], 2, "postgres://"],
    [["postgres://ann:hunter2@127.0.0.1/coil"], 2, "only the URL after --db"],
    [["--embed", "*"], 2, "an origin like"],
  ];
  await Promise.all(cases.map(async ([args, code, words]) => {
    const result = await coil([
      "serve",
      ...args.includes("--port") ? [] : ["--port", "0"],
      ...args,
    ]);
    expect(result).toEqual({ code, stdout: "", stderr: expect.stringContaining(words) });
    expect(result.stderr).toMatch(/^coil: .*\n$/);
    expect(result.stderr).not.toContain("hunter2");
  }));
  expect(readFileSync(notes, "utf8")).toBe("not a database, but dear to someone");
  expect(readFileSync(foreign).equals(before)).toBe(true);
  expect(existsSync(unused)).toBe(false);
});

test("more silent connections than it may open files neither stop it nor lock others out", async () => {
  const server = await serve([], { ulimit: "-n 1024" });
  onTestFinished(() => server.stop("SIGKILL"));
  const port = Number(new URL(server.url).port);
  const sockets = [];
  onTestFinished(() => sockets.forEach((socket) => socket.destroy()));
  for (let burst = 0; burst < 3; burst++) {
    const more = Array.from(
      { length: 400 },
      () => connect(port, "127.0.0.1").on("error", () => {}),
    );
    sockets.push(...more);
    await Promise.all(more.map((socket) => once(socket, "connect")));
  }
  expect((await clientOf(server.url).send("Ann", await shortGame(1))).status).toBe(201);
  expect(await server.stop()).toBe(0);
});

test("SIGTERM lets a request under way finish, and does not wait for ever on another", async () => {
  const server = await running();
  const body = JSON.stringify({ name: "Ann", replay: await shortGame(1) });
  await server.post(body);
  async function beginPost() {
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1").on("error", () => {});
    socket.write(
      "POST /api/scores HTTP/1.1\r\nHost: coil\r\nExpect: 100-continue\r\n" +
        `Content-Length: ${body.length}\r\n\r\n`,
    );
    await once(socket, "data");
    return socket;
  }
  const [finishing, stalled] = [await beginPost(), await beginPost()];
  const stopped = server.stop();
  await expect.poll(server.log, { timeout: 60_000 }).toContain("stopping");
  expectRefusal(await server.request("healthz"), 503, "busy", "stopping");
  finishing.write(body);
  expect(String(await once(finishing, "data"))).toMatch(/^HTTP\/1.1 200/);
  expect(await stopped).toBe(0);
  stalled.destroy();
});

describeDatabases((emptyDatabase) => {
  test("after SIGKILL under load, every score that got a 201 is there", async () => {
    const db = await emptyDatabase();
    const server = await running("--db", db, "--rate-limit", "0");
    const accepted = [];
    let seed = 0;
    async function sendUntilKilled() {
      while (seed < 1000) {
        const answer = await server.send("Ann", await shortGame(seed++)).catch(() => undefined);
        if (!answer) return;
        expect(answer.status).toBe(201);
        if (accepted.push(answer.body) === 60) await server.stop("SIGKILL");
      }
    }
    await Promise.all(Array.from({ length: 12 }, sendUntilKilled));
    expect(accepted.length).toBeGreaterThanOrEqual(60);

    const again = await running("--db", db);
    expect(again.log()).not.toContain("made a new");
    const { entries, total } = await again.leaderboard(`${SHORT_LEADERBOARD}&limit=100`);
    expect(total).toBe(entries.length);
    for (const { id, score } of accepted) {
      expect(entries).toContainEqual(expect.objectContaining({ id, score }));
      expect((await again.request(`api/replays/${id}`)).body.score).toBe(score);
    }
  });

  test("two servers start together, and a game sent to both is entered once", async () => {
    const db = await emptyDatabase();
    const servers = await Promise.all([running("--db", db), running("--db", db)]);
    for (let seed = 0; seed < 10; seed++) {
      const replay = await shortGame(seed);
      const [one, other] = await Promise.all(servers.map((each, n) => each.send(`${n}`, replay)));
      expect([one.status, other.status].sort()).toEqual([200, 201]);
      expect(one.body).toEqual(other.body);
    }
    for (const server of servers) {
      expect((await server.leaderboard(SHORT_LEADERBOARD)).total).toBe(10);
    }
  });
});
