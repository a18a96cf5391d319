// What a host can choose with one press. Party's custom options allow the rest.

import type { Options } from "../../../engine/binding/options.ts";
import { catalog, type Mode } from "../../../engine/catalog.ts";
import { MOST_PLAYERS, type RoomGame } from "../../../rooms/protocol.ts";
import { lastSetup } from "../../../ui/options/last_setups.ts";

/** The largest board that a phone shows whole. */
export const FIRST_GAME: RoomGame = {
  mode: "party",
  options: { size: 48, rivals: 6, seconds: 120, ms: 100 },
};

export const SIZES = [24, 48, 96, 256, 2048];
export const SECONDS = [30, 60, 120, 180, 300, 600];
export const STEP_MS = [140, 100, 70];

const RIVALS = [0, 6, 30, 255, 4095];

function mostSnakes({ size }: Options): number {
  return catalog.party.options.rivals.rangeGiven!({ size, players: 0 }).max;
}

function mostPlayers({ size, rivals }: Options): number {
  const { max } = catalog.party.options.players.rangeGiven!({ size });
  return mostSnakes({ size }) >= RIVALS.at(-1)! ? MOST_PLAYERS : max - Number(rivals);
}

/** The numbers of rivals that leave at least as many seats to people, or enough for a full room. */
export function rivalsFor(size: number): number[] {
  return RIVALS.filter((rivals) => mostPlayers({ size, rivals }) >= Math.min(MOST_PLAYERS, rivals));
}

export function seatsIn({ options }: RoomGame): number {
  return Number(options.players ?? Math.min(MOST_PLAYERS, mostPlayers(options)));
}

/** Party with one option changed, as many seats as then fit, and fewer rivals if need be. */
export function changedParty({ options }: RoomGame, change: Options): RoomGame {
  const { size, rivals, seconds, ms } = { ...options, ...change };
  const mostRivals = "size" in change ? rivalsFor(Number(size)).at(-1)! : Infinity;
  const fewer = Math.min(Number(rivals), mostRivals);
  return { mode: "party", options: { size, rivals: fewer, seconds, ms } };
}

export function withMode(game: RoomGame, mode: Mode): RoomGame {
  if (mode === "party") return FIRST_GAME;
  return { ...lastSetup(mode), race: game.race ?? { seconds: 120, tries: "any" } };
}
