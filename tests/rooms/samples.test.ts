// What a host's page and a server said in a round of Party and a race. Pages and bots outlast a server's
// update, so whatever fails here needs a new `PROTOCOL_VERSION`, and a sample beside this one.

import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PROTOCOL_VERSION } from "../../web/rooms/protocol.ts";
import { readMessage } from "../../web/server/rooms/messages.ts";
import { follow, openSocket, startRoom } from "../server/rooms/visitors.ts";

const file = new URL(`samples/protocol.version-${PROTOCOL_VERSION}.jsonl`, import.meta.url);
const LINES = readFileSync(file, "utf8").trimEnd().split("\n").map((line) => JSON.parse(line));

const said = (speaker, type) =>
  LINES.flatMap((line) => line[speaker]?.type === type ? line[speaker] : []);

test("the server reads every field of what the page said", () => {
  const messages = LINES.flatMap(({ page }) => page ?? []);
  expect(new Set(messages.map(({ type }) => type)))
    .toEqual(new Set(["hello", "ping", "start", "input", "stop", "choose", "played"]));
  expect(messages.map((message) => readMessage(JSON.stringify(message)))).toEqual(messages);
});

test("Party's frames give the hashes that they carry", async () => {
  const frames = LINES.flatMap(({ frame }) =>
    frame ? { type: "frame", bytes: Uint8Array.from(Buffer.from(frame, "hex")) } : []
  );
  const game = await follow({ messages: [said("server", "round")[0], ...frames] });
  expect([game.steps, game.hash]).toEqual([13, "f9acab47a72b96d9"]);
});

test("the server answers as it did, but for its seeds and its clock", async () => {
  const welcome = said("server", "welcome").at(-1);
  const [party, race] = said("server", "round").map(({ round }) => round);
  const chance = { seed: expect.any(Number), startAtMs: expect.any(Number) };
  const { site, hostKey } = await startRoom(welcome.room.game);
  const page = await openSocket(site.url, "ABCD");

  page.send({ ...said("page", "hello").at(-1), hostKey });
  expect(await page.next("welcome")).toEqual(welcome);
  page.send(said("page", "ping")[0]);
  expect(await page.next("pong"))
    .toEqual({ ...said("server", "pong")[0], serverMs: expect.any(Number) });

  page.send(said("page", "start")[0]);
  const played = { ...party.played, seed: chance.seed, hash: expect.any(String) };
  expect((await page.next("round")).round).toEqual({ ...party, ...chance, played });

  for (const message of [...said("page", "stop"), ...said("page", "choose")]) page.send(message);
  page.send(said("page", "start")[1]);
  expect((await page.next("round")).round).toEqual({ ...race, ...chance });
  expect(page.all("room")).toEqual(said("server", "room").slice(0, -1));
});
