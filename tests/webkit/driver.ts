// The little of WebDriver that is needed to drive WebKitGTK.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { findOnPath } from "../../scripts/browser/chromium.ts";

const PATIENCE_MS = 120_000;

/** Asks again until the answer is truthy, and returns it. */
export async function until(what, ask) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`Gave up waiting for ${what}`);
}

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** Starts WebKit, and stops it when `use` has settled. */
export async function withWebKit(use) {
  const program = findOnPath(["WebKitWebDriver"]);
  assert.ok(program, "WebKit was not found. Install webkit2gtk-driver and xvfb.");
  const port = freePort();
  await using _driver = new Deno.Command(program, { args: [`--port=${port}`], stderr: "null" })
    .spawn();

  async function send(method, path, body) {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    assert.ok(answer.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  }
  await until("the driver", () => send("GET", "/status").catch(() => {}));
  const { sessionId, capabilities } = await send("POST", "/session", { capabilities: {} });
  const command = (path, body) => send("POST", `/session/${sessionId}/${path}`, body);
  try {
    await command("window/rect", { width: 800, height: 600 });
    await use({
      version: capabilities.browserVersion,
      go: (url) => command("url", { url }),
      run: (script, ...args) =>
        command("execute/sync", { script: `return (${script})(...arguments)`, args }),
      press: (value) =>
        command("actions", {
          actions: [{
            type: "key",
            id: "keys",
            actions: [{ type: "keyDown", value }, { type: "keyUp", value }],
          }],
        }),
    });
  } finally {
    await send("DELETE", `/session/${sessionId}`);
  }
}
