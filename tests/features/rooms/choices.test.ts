import { expect, test } from "vitest";
import { checkSetup } from "../../../web/engine/setup.ts";
import { leadersWith } from "../../../web/features/seats/placings.ts";
import { ranked } from "../../../web/features/rooms/standings.ts";
import {
  changedParty,
  FIRST_GAME,
  rivalsFor,
  seatsIn,
  SIZES,
} from "../../../web/features/rooms/lobby/games.ts";

test("every board and number of rivals on the menu is a game, with as many seats as fit", () => {
  for (const size of SIZES) {
    for (const rivals of rivalsFor(size)) {
      const game = changedParty(changedParty(FIRST_GAME, { size }), { rivals });
      const players = seatsIn(game);
      expect(checkSetup("party", { ...game.options, players }).options).toMatchObject({
        size,
        rivals,
      });
      expect(players).toBe(Math.min(100, Math.floor(size * size / 30) - rivals));
    }
  }
});

test("a smaller board keeps only as many rivals as it offers", () => {
  const vast = changedParty(changedParty(FIRST_GAME, { size: 2048 }), { rivals: 4095 });
  expect(changedParty(vast, { size: 24 }).options.rivals).toBe(6);
});

test("ties share a rank, and a short list keeps its last place for the player", () => {
  const rows = ranked([5, 9, 5, 1].map((score, id) => ({ id, score })), "score");
  expect(rows.map(({ id, rank }) => [id, rank])).toEqual([[1, 1], [0, 2], [2, 2], [3, 4]]);
  expect(leadersWith(rows, 2, ({ id }) => id === 3).map(({ id }) => id)).toEqual([1, 3]);
  expect(leadersWith(rows, 2, () => false).map(({ id }) => id)).toEqual([1, 0]);
});
