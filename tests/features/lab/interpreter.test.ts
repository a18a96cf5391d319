import { expect, test } from "vitest";
import { BOT_LIMITS } from "../../../web/features/lab/sandbox/protocol.ts";
import { openInterpreter } from "./support.ts";

/** The first reply with a fault, or else that of one move. */
async function run(code, state = {}) {
  const interpreter = await openInterpreter();
  const started = interpreter.answer({ code, seed: 1 });
  return started.fault ? started : interpreter.answer({ state: JSON.stringify(state) });
}

test.each([
  "function move({ way }) { return way }",
  "const move = (state) => state.way",
  "move = function (state) { return state.way }",
])("move is given the state, however it is written: %s", async (code) => {
  expect(await run(code, { way: "up" })).toEqual({ answer: '"up"', log: [] });
});

test.each([
  ["\n\nfunction move( {", { kind: "error", line: 3, detail: expect.stringMatching(/^Syntax/) }],
  ["\nnothing();", { kind: "error", line: 2, detail: expect.stringContaining("'nothing'") }],
  ["function move(s) {\n  return first(s);\n}\nfunction first(s) {\n  return s.body[0];\n}", {
    kind: "error",
    line: 5,
  }],
  ["function move() {\n  throw 'mine';\n}", { kind: "error", detail: '"mine"' }],
  ["function Move() {}", { kind: "no-move" }],
  ["function move() {\n  return 1 + move();\n}", { kind: "depth", line: 2 }],
  ["const all = [];\nfor (;;) all.push(new Array(1e5).fill(1));", { kind: "memory" }],
  ["function move() { const all = []; for (;;) all.push(new ArrayBuffer(1e6)) }", {
    kind: "memory",
  }],
  ["new Uint8Array(100e6)", { kind: "memory" }],
])("a fault has its kind and line (%#)", async (code, fault) => {
  expect((await run(code)).fault).toMatchObject(fault);
});

test("an endless loop is stopped even if it catches errors, and what it printed is kept", async () => {
  const code = "function move() {\n  console.log(1);\n  for (;;) try { for (;;); } catch {}\n}";
  expect(await run(code)).toEqual({ fault: { kind: "time", line: 2 }, log: ["1"] });
});

test("a flood fill may recurse over all of Rush's small board", async () => {
  const code = "const deep = (n) => n && 1 + deep(n - 1); const move = () => deep(21 * 20)";
  expect((await run(code)).answer).toBe("420");
});

test("the log shows values of any kind, up to its limits", async () => {
  const { log } = await run(`function move() {
    const loop = {}; loop.loop = loop;
    console.log("a", 1, [1, { b: null }], undefined, new Set([2]), new Error("e"), loop);
    console.log("x".repeat(5000));
    for (let line = 0; line < 1000; line++) console.log(line);
  }`);
  expect(log[0]).toBe('a 1 [1,{"b":null}] undefined [2] Error: e [object Object]');
  expect(log[1]).toBe(`${"x".repeat(BOT_LIMITS.textLength)}…`);
  expect(log.slice(BOT_LIMITS.logLinesPerCall - 1)).toEqual(["47", "…"]);
});

test("a bot has the language and a console, and no other global", async () => {
  const { log } = await run(`function move() {
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      if (/^[a-z]/.test(name)) console.log(name);
    }
  }`);
  expect(log.sort().join(" ")).toBe(
    "console decodeURI decodeURIComponent encodeURI encodeURIComponent escape eval globalThis " +
      "isFinite isNaN move parseFloat parseInt undefined unescape",
  );
});

test("each start forgets the last, and chance follows the seed", async () => {
  const interpreter = await openInterpreter();
  const code = "let calls = 0; const move = () => [++calls, Math.random()]";
  const [first, other, again] = [1, 2, 1].map((seed) => {
    interpreter.answer({ code, seed });
    return [0, 1].map(() => JSON.parse(interpreter.answer({ state: "{}" }).answer));
  });
  expect(first.map(([calls]) => calls)).toEqual([1, 2]);
  expect(again).toEqual(first);
  expect(new Set([...first, ...other].map(([, chance]) => chance)).size).toBe(4);
});
