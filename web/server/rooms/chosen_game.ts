import { checkNamed, checkValue, type Fields, isFields } from "../../engine/binding/checks.ts";
import { CoilError } from "../../engine/binding/errors.ts";
import type { Game } from "../../engine/game.ts";
import { openerOf } from "../../engine/open.ts";
import { catalog } from "../../engine/catalog.ts";
import { checkMode, checkSetup } from "../../engine/setup.ts";
import { MOST_PLAYERS, type RoomGame } from "../../rooms/protocol.ts";
import type { Budget, Cost } from "./budget.ts";
import { costOf } from "./cost.ts";
import { type LongText, longTextOf } from "./encoding.ts";
import { KIB, RACE_SECONDS } from "./limits.ts";
import type { Scheduler } from "./scheduler.ts";

/** A host's choice, checked and ready to be played. */
export interface ChosenGame {
  /** As the room shows it: Party has `players` only if the host gave it. */
  readonly shown: RoomGame;
  readonly played: RoomGame;
  readonly cost: Cost;
  readonly level?: LongText;
  /** A game that must still be restarted. */
  open(): Promise<Game>;
}

function mostSnakesOn(size: number): number {
  return catalog.party.options.players.rangeGiven!({ size }).max;
}

/** As many as the board allows beside its rivals, up to a room's hundred. */
function mostSeats(given: Fields): number {
  const { size } = checkSetup("party", { ...given, players: 1, rivals: 0 }).options;
  const { rivals = 0 } = given;
  const fits = (size: number, players: number): boolean =>
    Number(rivals) <= catalog.party.options.rivals.rangeGiven!({ size, players }).max;
  checkValue(
    "party",
    "rivals",
    rivals,
    catalog.party.options.rivals.rangeGiven!({ size: Infinity, players: 0 }),
  );
  for (let seats = Math.min(MOST_PLAYERS, mostSnakesOn(Number(size))); seats > 0; seats--) {
    if (fits(Number(size), seats)) return seats;
  }
  let enough = Number(size);
  while (!fits(enough, MOST_PLAYERS)) enough++;
  throw new CoilError(
    "setup",
    `party: ${rivals} rivals leave no seat on a board of size ${size}; ` +
      `size ${enough} has room for them and ${MOST_PLAYERS} players`,
  );
}

function checkParty(given: unknown): Pick<ChosenGame, "shown" | "played"> {
  const fields = checkNamed("party", "option", given, Object.keys(catalog.party.options));
  if (fields.players !== undefined) {
    checkValue("party in a room", "players", fields.players, { min: 1, max: MOST_PLAYERS });
    const played = checkSetup("party", fields);
    return { shown: played, played };
  }
  const played = checkSetup("party", { ...fields, players: mostSeats(fields) });
  const { players: _, ...options } = played.options;
  return { shown: { mode: "party", options }, played };
}

function checkGame(game: unknown): Pick<ChosenGame, "shown" | "played"> {
  const { mode, options = {}, race } = checkNamed("game", "field", game, [
    "mode",
    "options",
    "race",
  ]);
  if (checkMode(mode) === "party") {
    if (race === undefined) return checkParty(options);
    throw new CoilError(
      "setup",
      "party: it is no race and has no tries; its seconds are an option",
    );
  }
  const { seconds = RACE_SECONDS.default, tries = "any" } = isFields(race) ? race : {};
  if (race !== undefined) checkNamed("race", "field", race, ["seconds", "tries"]);
  const played: RoomGame = {
    ...checkSetup(mode, options),
    race: {
      seconds: checkValue("race", "seconds", seconds, RACE_SECONDS),
      tries: checkValue("race", "tries", tries, ["one", "any"]),
    },
  };
  return { shown: played, played };
}

/** Throws if the budget could never hold this many of a game, however quiet the server. */
export function checkFits({ played, cost }: ChosenGame, count: number, budget: Budget): void {
  const most = budget.howMany(cost);
  if (count <= most) return;
  throw new CoilError(
    "setup",
    `${played.mode}: a room has memory and time for ${most} of these games, not ${count}; ` +
      "choose a smaller board or fewer rivals",
  );
}

/** Checks a `RoomGame` from outside. A level may be long, so each pass over it waits for a turn. */
export async function chooseGame(
  given: unknown,
  { scheduler, budget }: { scheduler: Scheduler; budget: Budget },
): Promise<ChosenGame> {
  await scheduler.turn();
  const { shown, played } = checkGame(given);
  await scheduler.turn();
  const open = await openerOf(played);
  await scheduler.turn();
  // Memory that a game has claimed but not touched costs nothing, so any can be opened to be measured.
  const opened = await open();
  const text = Object.values(played.options).map(String).find(({ length }) => length > KIB);
  const level = text ? longTextOf(text) : undefined;
  const chosen = { shown, played, open, level, cost: costOf(played, opened) };
  opened.close();
  checkFits(chosen, played.race ? 2 : 1, budget);
  return chosen;
}
