import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../web/server/http/listen.ts";

const NEVER = { headersMs: 250_000, keepAliveMs: 250_000, stalledMs: 250_000 };

test.for([
  ["says nothing", "headersMs", "", /^(HTTP\/1.1 408|$)/],
  ["never ends its headers", "headersMs", "GET / HTTP/1.1\r\n", /^HTTP\/1.1 408/],
  ["is idle after an answer", "keepAliveMs", "GET / HTTP/1.1\r\nHost: a\r\n\r\n", /^HTTP\/1.1 200/],
  ["makes no progress", "stalledMs", "GET /stalls HTTP/1.1\r\nHost: a\r\n\r\n", /^$/],
])("a connection that %s is closed", async ([, timeout, sent, answer]) => {
  const listener = await listen("127.0.0.1", 0, { ...NEVER, [timeout]: 50 });
  onTestFinished(() => listener.stop());
  listener.answerWith(({ url }) => url.endsWith("stalls") ? new Promise(() => {}) : new Response());
  const socket = connect(Number(new URL(listener.urls[0]).port), "127.0.0.1");
  let received = "";
  socket.on("data", (bytes) => received += bytes).write(sent);
  await once(socket, "close");
  expect(received).toMatch(answer);
});
