import { PartyQuestion } from "../../../core-as/games/party/abi.ts";
import type { Audience } from "../../draw/painter.ts";
import type { Scene } from "../../engine/binding/scene.ts";

/** Whether a seat is the only one played on this screen. Where all are, marking them would tell nothing. */
export function standsOut({ seats }: Audience, seat: number): boolean {
  return seats.length === 1 && seats[0] === seat;
}

export function isEmpty(scene: Scene, seat: number): boolean {
  return scene.probe(PartyQuestion.IsEmpty, seat) === 1;
}

/** The game as each seat sees it. */
export function everySeat(scene: Scene): Scene[] {
  return Array.from({ length: Number(scene.options.players) }, (_, seat) => scene.seenFrom(seat));
}

/** Nobody leads while the lead is shared, as at the start, or with nobody to lead. */
export function soleLeader(seats: readonly Scene[]): Scene | undefined {
  let leader: Scene | undefined;
  let best = 0;
  for (const seat of seats) {
    const { score } = seat;
    if (score >= best) leader = score > best ? seat : undefined;
    best = Math.max(best, score);
  }
  return seats.length > 1 ? leader : undefined;
}
