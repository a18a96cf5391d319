import { onTestFinished } from "vitest";
import { startRelay } from "../../scripts/browser/relay.ts";
import { urlOfRoom } from "../../web/rooms/address.ts";
import { RoomClient } from "../../web/rooms/client.ts";
import { makeRoom } from "../../web/rooms/requests.ts";
import { startSite } from "../server/client.ts";

export async function relayTo(url, settings) {
  const relay = await startRelay(url, settings);
  onTestFinished(() => relay[Symbol.asyncDispose]());
  return relay;
}

/** A real server with one room, whose countdown is short. */
export async function startRoom(game, { roomLimits, ...settings } = {}) {
  const site = await startSite({ roomLimits: { countdownMs: 200, ...roomLimits }, ...settings });
  const address = { page: site.url, code: "TEST" };
  const hostKey = await makeRoom(address, game);

  function connect(identity, page = site.url) {
    const client = new RoomClient({ ...address, page }, identity);
    onTestFinished(() => client.close());
    return client;
  }

  const host = connect({ hostKey });
  await host.until(() => host.room);
  return {
    site,
    address,
    hostKey,
    host,
    connect,
    /** Once these names have joined. */
    async start(...names) {
      const joined = () => [...host.players.values()].map(({ name }) => name);
      await host.until(() => names.every((name) => joined().includes(name)));
      host.send({ type: "start" });
      await host.until(() => host.room.phase === "playing");
    },
    async stop() {
      host.send({ type: "stop" });
      await host.until(() => host.room.phase === "over");
    },
    /** As the server has them now. */
    async player(name) {
      const { players } = await (await fetch(urlOfRoom(address))).json();
      return players.find((player) => player.name === name);
    },
  };
}
