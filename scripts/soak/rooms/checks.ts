// What must hold of a room between its rounds.

import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { isDeepStrictEqual } from "node:util";
import { verifyReplay } from "../../../web/engine/replay/verify.ts";
import { urlOfRoom } from "../../../web/rooms/address.ts";
import type { RoomPlayer } from "../../../web/rooms/protocol.ts";
import { replayOfRoom } from "../../../web/rooms/requests.ts";
import type { Tally } from "../tally.ts";
import { waitUntil } from "../wait.ts";
import type { SoakedRoom } from "./soaked_room.ts";
import type { Visitor } from "./visitor.ts";

/** Every page comes to know the room as the server does. */
async function checkAgreement(room: SoakedRoom, visitors: Visitor[]): Promise<void> {
  let server: unknown;
  const known = ({ client }: Visitor): unknown => [client.room, [...client.players.values()]];
  await waitUntil("a page differs from the server", async () => {
    const { players, phase, locked, rounds } = await (await fetch(urlOfRoom(room.address))).json();
    server = [{ phase, locked, rounds, game: room.state.game }, players];
    return visitors.every((visitor) => isDeepStrictEqual(known(visitor), server));
  }).catch((error) => {
    // This says where they differ.
    for (const visitor of visitors) deepStrictEqual(known(visitor), server);
    throw error;
  });
}

async function checkParty(
  room: SoakedRoom,
  visitors: Visitor[],
  results: RoomPlayer[],
  checked: Tally,
): Promise<void> {
  const { hash, scores } = await verifyReplay(await replayOfRoom(room.address));
  const seated = results.filter(({ seat }) => seat !== undefined);
  strictEqual(new Set(seated.map(({ seat }) => seat)).size, seated.length, "a seat is shared");
  for (const { name, seat, score, seatScoreBefore = 0 } of seated) {
    strictEqual(score + seatScoreBefore, scores[seat!], `${name}'s score is not their seat's`);
  }
  for (const { name, party, sawEndOf } of visitors) {
    if (sawEndOf !== room.state.rounds || party?.round.number !== sawEndOf) continue;
    await waitUntil(`${name} does not catch up`, () => party.isFollowing);
    strictEqual(party.game!.hash, hash, `${name} ends on another hash`);
    checked.add("last hashes");
  }
}

async function checkRace(
  visitors: Visitor[],
  results: RoomPlayer[],
  checked: Tally,
): Promise<void> {
  for (const { name, person, tries } of visitors) {
    const { score = 0 } = results.find((player) => player.name === name) ?? {};
    ok(person.scores.has(score), `${name} never had a score of ${score}`);
    for (const played of tries.splice(0)) {
      const { hash } = await verifyReplay(played);
      ok(person.hashes.has(hash), `${name} never played ${played.mode} as ${played.inputs}`);
      checked.add("tries");
    }
  }
}

/** Only the server knows whether a racer with no score had made a step in time. */
function addPoints({ points, state }: SoakedRoom, results: RoomPlayer[]): void {
  const before = ({ id }: RoomPlayer): number => points.get(id) ?? 0;
  const contenders = results.filter((player) =>
    state.game.race ? player.score !== 0 || player.points > before(player) : "seat" in player
  );
  for (const player of contenders) {
    const beaten = contenders.filter(({ score }) => score < player.score);
    points.set(player.id, before(player) + 1 + beaten.length);
  }
}

export async function checkRoom(room: SoakedRoom, checked: Tally): Promise<void> {
  const visitors = [room.host, ...room.guests];
  await checkAgreement(room, visitors);
  const { results } = room;
  room.results = undefined;
  if (results) {
    if (room.state.game.race) await checkRace(visitors, results, checked);
    else await checkParty(room, visitors, results, checked);
    addPoints(room, results);
    checked.add(room.state.game.race ? "races" : "parties");
  }
  const players = [...room.host.client.players.values()];
  deepStrictEqual(
    players.map(({ name, points }) => [name, points]),
    players.map(({ name, id }) => [name, room.points.get(id) ?? 0]),
  );
}
