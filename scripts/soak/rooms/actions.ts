import { setTimeout as sleep } from "node:timers/promises";
import type { Dice } from "../../players/random.ts";
import { waitUntil } from "../wait.ts";
import { randomRoomGame } from "./games.ts";
import type { SoakedRoom } from "./soaked_room.ts";
import type { Visitor } from "./visitor.ts";

/** Does something that a host, a guest or a network could. */
type Action = (room: SoakedRoom, dice: Dice) => Promise<void> | void;

/** An action of one of the guests who play, if there is one. */
function byPlayer(act: (room: SoakedRoom, guest: Visitor) => Promise<void> | void): Action {
  return (room, dice) => {
    const guest = dice.pick([...room.guests].filter(({ client }) => client.you));
    return guest && act(room, guest);
  };
}

const join: Action = (room) =>
  room.visit(room.newPerson(true), room.state.locked ? "locked" : "welcome");

const leave = byPlayer((room, guest) => {
  guest.client.leave();
  room.dismiss(guest);
});

const closePage = byPlayer((room, guest) => {
  room.dismiss(guest);
  room.away.add(guest.person);
});

const comeBack: Action = async (room, dice) => {
  const person = dice.pick([...room.away, ...room.removed]);
  if (person) await room.visit(person, room.away.delete(person) ? "welcome" : "removed");
};

async function shutOut(room: SoakedRoom, guest: Visitor, code: string): Promise<void> {
  await waitUntil(`${guest.name} is not ${code}`, () => guest.client.refusal?.code === code);
  room.dismiss(guest);
}

const openSecondPage = byPlayer(async (room, guest) => {
  // A first page that is still connecting again would replace the second.
  await guest.settle();
  await room.visit(guest.person, "welcome");
  await shutOut(room, guest, "replaced");
});

const remove = byPlayer(async (room, guest) => {
  await room.command({ type: "remove", player: guest.client.you!.id });
  await shutOut(room, guest, "removed");
  room.removed.add(guest.person);
});

const loseNetwork: Action = async ({ relay }, dice) => {
  relay.cut();
  await sleep(dice.between(0, 600));
  relay.mend();
};

const choose: Action = async (room, dice) => {
  const before = room.state;
  await room.command({ type: "choose", game: randomRoomGame(dice) });
  await waitUntil("the game is not chosen", () => room.state !== before);
};

const start: Action = async (room) => {
  const { rounds } = room.state;
  await room.command({ type: "start" });
  await waitUntil("the round does not start", () => room.state.rounds > rounds);
};

const playOut: Action = (room) =>
  waitUntil("the round does not end", () => room.state.phase !== "playing");

const stop: Action = async (room, dice) => {
  await room.command({ type: "stop" });
  await playOut(room, dice);
};

/** Each action, and its weights between rounds and during one. */
const ACTIONS: Record<string, [Action, number, number]> = {
  "join": [join, 10, 6],
  "watch": [(room) => room.visit(room.newPerson(false), "welcome"), 1, 1],
  "leave": [leave, 1, 2],
  "close-page": [closePage, 1, 3],
  "come-back": [comeBack, 1, 4],
  "second-page": [openSecondPage, 1, 2],
  "catch-up": [byPlayer((_, { client }) => void client.send({ type: "catch-up" })), 1, 3],
  "lose-network": [loseNetwork, 1, 3],
  "remove": [remove, 1, 1],
  "lock": [(room, dice) => room.command({ type: "lock", locked: dice.oneIn(3) }), 1, 1],
  "choose": [choose, 6, 0],
  "start": [start, 12, 0],
  "play": [(_, dice) => sleep(dice.between(0, 500)), 0, 6],
  "stop": [stop, 0, 4],
  "play-out": [playOut, 0, 1],
};

export function pickAction(room: SoakedRoom, dice: Dice): [name: string, action: Action] {
  const tickets = Object.entries(ACTIONS).flatMap(([name, [action, between, during]]) =>
    Array<[string, Action]>(room.state.phase === "playing" ? during : between).fill([name, action])
  );
  return dice.pick(tickets);
}
