import { expect, test } from "vitest";
import { listen } from "../../../web/server/http/listen.ts";
import { isFromThisMachine } from "../../../web/server/rooms/callers.ts";
import { QUICK_PARTY, startRoom } from "./visitors.ts";

test("a socket is opened only for the server's own page, or for a program that is no page", async () => {
  const room = await startRoom();
  const own = new URL(room.site.url).origin;
  const open = (headers) =>
    room.enter({}, { headers }).then(() => "open", ({ message }) => message.slice(-3));
  for (
    const [headers, outcome] of [
      [{}, "open"],
      [{ Origin: own }, "open"],
      [{ Origin: "https://games.test", Host: "Games.test:443" }, "open"],
      [{ Origin: "http://games.test" }, "403"],
      [{ Origin: "http://127.0.0.1:1" }, "403"],
      [{ Origin: "null" }, "403"],
      [{ Origin: "http://games.test", "X-Forwarded-Host": "games.test" }, "403"],
    ]
  ) expect([headers, await open(headers)]).toEqual([headers, outcome]);
});

test("a trusted proxy may give the host's name in X-Forwarded-Host", async () => {
  const room = await startRoom(QUICK_PARTY, {}, { trustProxy: true });
  const headers = { Origin: "http://games.test", "X-Forwarded-Host": "games.test" };
  const { answer } = await room.host({ headers });
  expect(answer.isHost).toBe(true);
  expect(answer).not.toHaveProperty("addresses");
});

test("only a host on the server's machine is told its addresses", async () => {
  const addresses = ["http://192.0.2.1:8000/"];
  const listener = await listen("127.0.0.1", 0);
  expect(listener.urlsForOthers()).toEqual([]);
  const room = await startRoom(QUICK_PARTY, {}, {
    listener: { ...listener, urlsForOthers: () => addresses },
  });
  expect((await room.host()).answer.addresses).toEqual(addresses);
  for (
    const { answer } of [
      await room.join("Ann"),
      await room.host({ headers: { "X-Forwarded-For": "127.0.0.1" } }),
      await room.host({ headers: { Host: "rebound.test", Origin: "http://rebound.test" } }),
    ]
  ) expect([answer.type, answer.addresses]).toEqual(["welcome", undefined]);
});

test.each([
  ["localhost:8000", "::1", "::1", true],
  ["[::1]:8000", "::ffff:127.0.0.1", "::1", true],
  ["192.0.2.1:8000", "192.0.2.1", "192.0.2.1", true],
  ["localhost:8000", "192.0.2.2", "192.0.2.1", false],
])(
  "whether a request for %s from %s to %s is from this machine",
  (host, remoteAddress, localAddress, is) => {
    expect(isFromThisMachine({ headers: { host }, socket: { remoteAddress, localAddress } }, false))
      .toBe(is);
  },
);

test("the page's policy lets it open a socket, also where 'self' does not cover one", async () => {
  const { site } = await startRoom();
  const connectSource = async (agent) => {
    const { headers } = await site.request("", { headers: { "User-Agent": agent } });
    return /connect-src ([^;]*)/.exec(headers.get("Content-Security-Policy"))[1];
  };
  expect(await connectSource("Version/16.0 Safari/605.1.15")).toBe("'self'");
  expect(await connectSource("Version/15.4 Safari/605.1.15")).toBe("'self' ws: wss:");
});
