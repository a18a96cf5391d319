import { SOLO_MODES } from "../../../web/engine/catalog.ts";
import { menuSetups } from "../../../web/engine/menu.ts";
import type { RoomGame } from "../../../web/rooms/protocol.ts";
import type { Dice } from "../../players/random.ts";

/** The least that a room allows, so that some rounds come to their end by themselves. */
const SECONDS = 5;

/** A short round on a small board: Party, which may have too few seats, or a race in any other game. */
export function randomRoomGame(dice: Dice): RoomGame {
  if (dice.oneIn(2)) {
    const options = { size: dice.between(16, 32), rivals: dice.between(0, 3), seconds: SECONDS };
    const seats = dice.oneIn(3) && { players: dice.between(1, 4) };
    return { mode: "party", options: { ...options, ...seats, ms: dice.pick([40, 100]) } };
  }
  const [setup] = menuSetups(dice.pick(SOLO_MODES));
  return { ...setup, race: { seconds: SECONDS, tries: dice.pick(["one", "any"]) } };
}
