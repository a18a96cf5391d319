import { expect, test } from "vitest";
import { Seating } from "../../../web/features/party/input/seating.ts";
import { withRanks } from "../../../web/scores/shared_ranks.ts";
import { NO_ROUNDS, withRound } from "../../../web/features/party/tally.ts";

test("a device takes the seat that suggests it, or else the first free one, and only one", () => {
  const seating = new Seating();
  const join = (device) => seating.join(device, 3, false);
  expect(["wasd", "gamepad 1", "wasd"].map(join)).toEqual([1, 0, 1]);
  expect(seating.devices(3, false)).toEqual(["gamepad 1", "wasd", "arrows"]);
  expect(["numpad", "ijkl"].map(join)).toEqual([2, undefined]);
  seating.leave(0);
  expect(join("ijkl")).toBe(0);
});

test("a touch screen suggests its halves first", () => {
  expect(new Seating().devices(3, true)).toEqual(["first half", "second half", "arrows"]);
});

test("someone whose seat was taken away can join another", () => {
  const seating = new Seating();
  seating.join("numpad", 4, false);
  expect(seating.seatOf("numpad", 2)).toBeUndefined();
  expect(seating.join("numpad", 2, false)).toBe(0);
  expect(seating.devices(4, false)).toEqual(["numpad", "arrows", "wasd", "ijkl"]);
});

test("ties share a rank, and the next is skipped", () => {
  const rows = withRanks([3, 9, 3, 9, 0].map((score, seat) => ({ score, seat })));
  expect(rows.map(({ seat, rank }) => [seat, rank])).toEqual([[1, 1], [3, 1], [0, 3], [2, 3], [
    4,
    5,
  ]]);
});

test("the tally gives a win to each who ties, and starts over with another number of players", () => {
  const tally = [[5, 2], [4, 4]].reduce(withRound, NO_ROUNDS);
  expect(tally).toEqual({ rounds: 2, wins: [2, 1], points: [9, 6] });
  expect(withRound(tally, [0, 1, 0])).toEqual({ rounds: 1, wins: [0, 1, 0], points: [0, 1, 0] });
});
