// Run by .ci/check_package.sh, where the package is installed.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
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
} finally {
  server.kill("SIGTERM");
}
assert.deepEqual(await exited, [0, null]);
await assert.rejects(fetch(url));
