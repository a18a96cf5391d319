// Run by .ci/check_package.sh, where the package is installed.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import process from "node:process";
import { createInterface } from "node:readline";

const COIL = "node_modules/.bin/coil";

execFileSync(COIL, ["bot", "classic", "walls=true", "--record", "game.json"], { input: "down\n" });
assert.equal(JSON.parse(execFileSync(COIL, ["verify", "game.json"])).status, "lost");
assert.equal(JSON.parse(execFileSync(COIL, ["pilot", "lander", "--json"])).status, "won");

const server = spawn(COIL, ["serve", "--port", "0"], {
  stdio: ["ignore", "pipe", "inherit"],
  timeout: 120_000,
});
const exited = once(server, "exit");
const { value: url } = await createInterface({ input: server.stdout })[Symbol.asyncIterator]()
  .next();
try {
  const page = await (await fetch(url)).text();
  const script = await (await fetch(new URL(/src="(assets.+?\.js)"/.exec(page)[1], url))).text();
  assert.ok(script.length > 1000);

  // Ranking a score needs the bundled worker and its Wasm.
  const sent = await fetch(new URL("api/scores", url), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ name: "Package", replay: JSON.parse(readFileSync("game.json")) }),
  });
  assert.equal(sent.status, 201);

  // Rooms need the bundled WebSocket server.
  const handshake = get(new URL("api/rooms/ABCD/socket", url), {
    headers: {
      "Connection": "Upgrade",
      "Upgrade": "websocket",
      "Sec-WebSocket-Version": "13",
      "Sec-WebSocket-Key": btoa("sixteen letters."),
    },
  });
  const [answer] = await Promise.race([once(handshake, "upgrade"), once(handshake, "response")]);
  answer.socket.destroy();
  assert.equal(answer.statusCode, 101);
} finally {
  server.kill("SIGTERM");
}
assert.deepEqual(await exited, [0, null]);
await assert.rejects(fetch(url));

// Windows, imitated: Ctrl+C reaches every process of the console, and `kill` ends one outright.
const AS_WINDOWS = `import { ChildProcess } from "node:child_process";
  ChildProcess.prototype.kill = function () { process.kill(this.pid, "SIGKILL"); };
  process.on("newListener", (name) => {
    if (name === "SIGINT") Object.defineProperty(process, "platform", { value: "win32" });
  });`;
const preload = `--import=data:text/javascript,${encodeURIComponent(AS_WINDOWS)}`;
const onWindows = spawn(process.execPath, [preload, COIL, "serve", "--port", "0"], {
  stdio: ["ignore", "pipe", "inherit"],
  detached: true,
});
await once(onWindows.stdout, "data");
process.kill(-onWindows.pid, "SIGINT");
assert.deepEqual(await once(onWindows, "exit"), [0, null]);
