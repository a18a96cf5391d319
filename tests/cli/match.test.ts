import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { inProject } from "../../scripts/build/paths.ts";
import { Fault } from "../../scripts/cli/match/contestant.ts";
import { RefereedBot } from "../../scripts/cli/match/round.ts";
import { resultTable } from "../../scripts/cli/match/table.ts";
import { openGame, parseReplay, Playback, verifyReplay } from "../../web/engine/mod.ts";
import { coil, scratchFolder, serve, spawnCoil } from "../support/cli.ts";

const EXAMPLE = `python3 ${inProject("examples/party_bot.py")}`;
const SHORT = ["seconds=5", "--seed", "1"];
const ONE_GAME = ["match", ...SHORT, "--games", "1", "--timeout", "60000"];

const bots = (...specs) => specs.flatMap((spec) => ["--bot", spec]);
const linesOf = ({ stdout }) => stdout.trim().split("\n").map((line) => JSON.parse(line));

/** A process that has ended may still be listed, until its parent asks. */
function isRunning(pid) {
  const { success, stdout } = new Deno.Command("ps", { args: ["-o", "stat=", "-p", pid] })
    .outputSync();
  return success && !new TextDecoder().decode(stdout).includes("Z");
}

function startBattlesnake(answer) {
  const requests = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const path = new URL(request.url).pathname;
    requests.push({ path, ...request.method === "POST" && await request.json() });
    return path.endsWith("/move") ? answer(requests.at(-1)) : Response.json({ apiversion: "1" });
  });
  onTestFinished(() => server.shutdown());
  return { url: `http://127.0.0.1:${server.addr.port}/snake`, requests };
}

test("seats move round, scores keep the bots' order, and the last game is recorded", async () => {
  const record = join(scratchFolder(), "last.json");
  const run = await coil([
    "match",
    "seconds=20",
    "--seed",
    "7",
    "--games",
    "2",
    "--timeout",
    "60000",
    "--json",
    "--record",
    record,
    ...bots("pilot", EXAMPLE, "yes none"),
  ]);
  expect([run.code, run.stderr]).toEqual([0, ""]);
  const games = linesOf(run);
  expect(games).toMatchObject([{ seed: 7, seats: [0, 1, 2] }, { seed: 8, seats: [1, 2, 0] }]);
  for (const { scores } of games) expect(scores[1]).toBeGreaterThan(5);
  const { scores, replay } = await verifyReplay(parseReplay(readFileSync(record)));
  expect([[scores[1], scores[2], scores[0]], replay.inputs[0]]).toEqual([games[1].scores, "200."]);
});

test("a bot that is wrong, dead or silent goes straight on, is reported, and leaves no process", async () => {
  const [folder, silent] = [
    scratchFolder(),
    "sleep 600 & echo $! > pid; read state; echo none; wait",
  ];
  const specs = bots("while read state; do echo sideways; done", "exit 3", silent);
  const run = await coil(
    ["match", ...SHORT, "--games", "1", "--timeout", "200", "--record", "last.json", ...specs],
    "",
    { cwd: folder },
  );
  expect(run.code).toBe(0);
  expect(run.stderr).toMatch(
    /bot 1\. .* was wrong in \d+ of its steps, first at step \d+: it answered "sideways"/,
  );
  expect(run.stderr).toContain("bot 2. exit 3 was dead from step 1: it ended with exit code 3");
  expect(run.stderr).toMatch(
    /bot 3\. .* was late in 10 .*\n.* was dead from step \d+: it was late 10 steps in a row/,
  );
  expect(run.stdout).toMatch(/bot +wins +share of wins +mean score/);
  expect(parseReplay(readFileSync(join(folder, "last.json"))).inputs).toEqual([
    "50.",
    "50.",
    "50.",
  ]);
  expect(isRunning(readFileSync(join(folder, "pid"), "utf8").trim())).toBe(false);
});

test("a late answer never steers a later step", async () => {
  const folder = scratchFolder();
  const script = "read s; echo none; read s; sleep 1.5; echo up; while read s; do echo none; done";
  const run = await coil(
    [
      "match",
      ...SHORT,
      "--games",
      "1",
      "--timeout",
      "1000",
      "--record",
      "last.json",
      ...bots(script),
    ],
    "",
    { cwd: folder },
  );
  expect(run.stderr).toContain("first at step 2");
  expect(parseReplay(readFileSync(join(folder, "last.json"))).inputs).toBe("50.");
});

test("only ten late steps in a row make a bot dead", async () => {
  const nineLate = Array(9).fill(new Fault("late"));
  const answers = [...nineLate, "up", ...nineLate, "left", ...nineLate, new Fault("late"), "down"];
  const bot = new RefereedBot({ move: () => Promise.resolve(answers.shift()) });
  const played = [];
  for (let step = 1; step <= 31; step++) played.push(await bot.move(step));
  expect(played.filter((input) => input !== "none")).toEqual(["up", "left"]);
  expect(bot.counts).toEqual({ late: 28, wrong: 0, dead: 1 });
});

test("each command is sent its own seat's last state", async () => {
  const cwd = scratchFolder();
  const keeper = (file) => `while read -r s; do printf '%s\\n' "$s" >> ${file}; echo none; done`;
  const specs = bots(keeper("a"), keeper("b"));
  await coil([...ONE_GAME, ...specs], "", { cwd });
  const game = await openGame("party", { seconds: 5 }, { seed: 1 });
  game.run("none", Infinity);
  const lastIn = (file) => linesOf({ stdout: readFileSync(join(cwd, file), "utf8") }).at(-1);
  expect(["a", "b"].map(lastIn)).toEqual([game.state(15, 0), game.state(15, 1)]);
});

test("a recorded match says which bot is which player of the replay", async () => {
  const args = [...SHORT, "--games", "2", "--record", "last.json"];
  const { stdout } = await coil(["match", ...args, ...bots("pilot", "pilot", "pilot")], "", {
    cwd: scratchFolder(),
  });
  expect(stdout).toContain(
    "In the replay, bot 1 is Player 2, bot 2 is Player 3, bot 3 is Player 1.",
  );
});

test("a greeting costs one step, and does not put later inputs behind", async () => {
  const cwd = scratchFolder();
  const script = "echo hello; read s; echo none; read s; echo up; while read s; do echo none; done";
  const { stderr } = await coil([...ONE_GAME, "--record", "last.json", ...bots(script)], "", {
    cwd,
  });
  expect(stderr).toContain('wrong in 1 of its steps, first at step 1: it answered "hello"');
  expect(parseReplay(readFileSync(join(cwd, "last.json"))).inputs).toBe(".U48.");
});

test("a program that keeps its answers in a buffer is told to flush them", async () => {
  const buffered = "sed 's/.*/none/'";
  const { stderr } = await coil([
    "match",
    ...SHORT,
    "--games",
    "1",
    "--timeout",
    "1",
    ...bots(buffered),
  ]);
  expect(stderr).toContain("first at step 1: no line came; it must flush each line");
});

/** A match whose bot plays the first game, and in the second starts a child and hangs. */
async function startHangingMatch() {
  const cwd = scratchFolder();
  const script = "if mkdir first 2>&-; then while read s; do echo none; done; " +
    "else read s; sleep 600 & echo $! > pid; wait; fi";
  const child = spawnCoil(["match", ...SHORT, "--timeout", "60000", ...bots(script)], { cwd });
  const file = join(cwd, "pid");
  const pid = await vi.waitUntil(() => existsSync(file) && readFileSync(file, "utf8"), 60_000);
  return { child, pid: pid.trim() };
}

test("a stopped match prints the table of the games finished, and leaves no process", async () => {
  const { child, pid } = await startHangingMatch();
  Deno.kill(child.pid, "SIGTERM");
  const [stdout, [code]] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
  expect(code).toBe(130);
  expect(stdout.join("")).toMatch(/^seed 1: \d+\n\nbot +wins/);
  expect(isRunning(pid)).toBe(false);
});

test("a match that is killed outright leaves no process either", async () => {
  const { child, pid } = await startHangingMatch();
  expect(isRunning(pid)).toBe(true);
  Deno.kill(child.pid, "SIGKILL");
  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), 20_000);
});

test("a Battlesnake sees the whole board from the bottom left, and steers", async () => {
  const { url, requests } = startBattlesnake(({ you: { head }, board: { food: [food] } }) =>
    Response.json({
      move: head.x === food.x
        ? (food.y > head.y ? "up" : "down")
        : food.x > head.x
        ? "right"
        : "left",
    })
  );
  const record = join(scratchFolder(), "last.json");
  const run = await coil([
    "match",
    "size=11",
    "rivals=1",
    "seconds=15",
    "--seed",
    "1",
    "--games",
    "1",
    "--timeout",
    "60000",
    "--record",
    record,
    ...bots(url, "pilot"),
  ]);
  expect([run.code, run.stderr]).toEqual([0, ""]);
  expect([...new Set(requests.map(({ path }) => path))]).toEqual([
    "/snake/",
    "/snake/start",
    "/snake/move",
    "/snake/end",
  ]);

  const replay = parseReplay(readFileSync(record));
  const game = await openGame("party", replay.options, { seed: 1 });
  const playback = new Playback(game, replay);
  let growing = 0;
  for (const { turn, you, board } of requests.filter(({ path }) => path.endsWith("/move"))) {
    playback.advance(turn - game.steps);
    const { body, alive, view } = game.state(11);
    const points = body.map(([x, y]) => ({ x, y: 10 - y }));
    growing += you.body.length - points.length;
    expect([points, [...points, points.at(-1)]]).toContainEqual(you.body);
    expect([you.head, you.length, you.health]).toEqual([points[0], you.body.length, 100]);
    expect([board.snakes.length, board.food.length]).toEqual([
      alive,
      view.join("").split("*").length - 1,
    ]);
    expect(new Set(board.snakes.flatMap(({ body }) => body.map(({ x, y }) => `${x} ${y}`))).size)
      .toBe(view.join("").match(/[@oXx]/g).length);
    expect(board.snakes).toContainEqual(you);
  }
  expect(growing).toBeGreaterThan(0);
  expect(replay.inputs[0]).toMatch(/U.*D|D.*U/);
});

test("a Battlesnake's bad answers go straight on", async () => {
  const answers = [
    () => new Response("oops", { status: 500 }),
    () => new Response("null"),
    () => new Response("x".repeat(1e5)),
  ];
  const { url } = startBattlesnake(({ turn }) => answers[turn % 3]());
  const run = await coil([
    ...ONE_GAME,
    "--json",
    ...bots(url),
  ]);
  expect(run.stderr).toContain("first at step 1: it answered with status 500");
  expect(linesOf(run)[0].faults[0].wrong).toBeGreaterThan(20);
});

test("a Battlesnake that is down is dead, and one that has moved says where to", async () => {
  const { url } = startBattlesnake(() => Response.redirect(`${url}/new?key=secret`, 301));
  const closed = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  closed.close();
  const run = await coil([...ONE_GAME, ...bots(url, `http://127.0.0.1:${closed.addr.port}`)]);
  expect(run.stderr).toContain(`it answered with status 301, and points to ${url}/new\n`);
  expect(run.stderr).toMatch(/bot 2\. .* was dead from step 1: Connection refused/);
});

test.each([
  [[], "--bot is missing"],
  [["--bot", "python3", "bot.py"], "a command with spaces needs quotes"],
  [bots("pilot", "localhost:8001"), "bot 2 needs http://"],
  [bots(" "), "bot 1 is blank"],
  [["size=11", ...bots(...Array(5).fill("pilot"))], "too small for 5 bots"],
  [["players=3", ...bots("pilot")], "players is 3; it must be 1"],
  [["size=300", ...bots("http://127.0.0.1:1")], "with a Battlesnake it must be at most 255"],
  [bots("http://"), "starts like a URL"],
])("match %j is refused", async (args, reason) => {
  expect(await coil(["match", ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(reason),
  });
});

test("the table shares ties, and gives intervals that match the textbook's", () => {
  const games = [[10, 0], [20, 0], [30, 0], [40, 40]];
  expect(resultTable(["a", "b"], games).slice(1, 3).map((row) => row.split(/ {2,}/))).toEqual([
    ["a", "3.5", "88% (40 to 99)", "25.0 ± 20.5"],
    ["b", "0.5", "13% (1 to 60)", "10.0 ± 31.8"],
  ]);
});

test("coil send enters a replay, and says why it is refused", async () => {
  const server = await serve();
  onTestFinished(() => server.stop());
  const file = join(scratchFolder(), "game.json");
  const game = await openGame("classic", { walls: true }, { seed: 1 });
  game.run("none", Infinity);
  writeFileSync(file, JSON.stringify(game.replay()));
  const send = (to, name) => coil(["send", file, "--to", to, "--name", name]);
  expect(linesOf(await send(`${server.url}#/leaderboard`, "Straight on"))).toMatchObject([{
    rank: 1,
    name: "Straight on",
  }]);
  expect(await send(server.url, "x".repeat(99))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("refused: "),
  });
  expect((await send(`${server.url}elsewhere/`, "Bot")).stderr).toContain("is no leaderboard");
  expect((await coil(["send", file, "--to", server.url])).stderr).toContain("--name is missing");
  expect(await send("nowhere", "Bot")).toMatchObject({ code: 2 });
});
