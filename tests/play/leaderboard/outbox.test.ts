import { expect, test } from "vitest";
import * as rules from "../../../web/play/leaderboard/outbox.ts";

const replay = { mode: "orbs", options: {}, revision: 1 };
const BOARD = rules.leaderboardKeyOf(replay);

const holding = (...ids) =>
  ids.reduce(
    (ledger, id) => rules.withLetter(ledger, id, { name: "Ada", replay }),
    rules.EMPTY_LEDGER,
  );
const failed = (ledger, error) => rules.postponed(ledger, ledger.letters[0], error, 0);
const dueId = (ledger, nowMs) => rules.dueLetter(ledger, nowMs)?.scoreId;

function withDelivery(ledger, id, receipt) {
  const letter = { scoreId: `game-${id}`, name: "Ada", replay };
  return rules.delivered(ledger, letter, { id, name: "Ada", ...receipt });
}

test("Retry-After holds every letter, new ones too, and cannot be hurried", () => {
  const told = failed(holding("a"), { outage: "busy", retryAfterMs: 40_000 });
  const ledger = rules.hurried(rules.withLetter(told, "b", { name: "Ada", replay }));
  expect([dueId(ledger, 39_999), dueId(ledger, 40_000)]).toEqual([undefined, "b"]);
});

test("unanswered tries back off to ten minutes, and may be hurried", () => {
  let ledger = holding("a");
  const waits = Array.from({ length: 9 }, () => {
    ledger = failed(ledger, { outage: "unreachable" });
    return rules.holdLeftMs(ledger, 0) / 1000;
  });
  expect(waits).toEqual([5, 10, 20, 40, 80, 160, 320, 600, 600]);
  expect(dueId(rules.hurried(ledger), 1)).toBe("a");
});

test("a tab that is sending keeps others off, but not for ever; nor does a clock set back", () => {
  const ledger = rules.hurried(rules.sending(holding("a"), 1e12));
  expect(dueId(ledger, 1e12 + 30_000)).toBeUndefined();
  expect(dueId(ledger, 1e12 + 35_000)).toBe("a");
  expect(dueId(ledger, 1e11)).toBe("a");
});

test("a refused letter stays, with its reason, and is not sent again", () => {
  const before = holding("a", "b");
  const ledger = rules.refused(before, before.letters[0], { code: "removed" });
  expect(ledger.letters[0].refusal).toEqual({ code: "removed" });
  expect(dueId(ledger, 0)).toBe("b");
});

test("a letter taken back while it was on its way does not return", () => {
  const before = holding("a");
  const ledger = rules.withoutLetter(before, "a");
  expect(rules.postponed(ledger, before.letters[0], { outage: "absent" }, 0).letters).toEqual([]);
});

test("a game waits once, and a full outbox takes no more and drops none", () => {
  expect(holding("a", "a").letters).toHaveLength(1);
  const full = holding(...Array.from({ length: rules.MAX_LETTERS }, (_, id) => `${id}`));
  expect(rules.withLetter(full, "more", { name: "Ada", replay })).toBe(full);
});

test("of many entries, the best of all time and the best since any day are remembered", () => {
  const scores = Array.from({ length: 300 }, (_, id) => ({ 3: 900, 120: 800 })[id] ?? id % 50);
  const ledger = scores.reduce((sum, score, id) => withDelivery(sum, id, { score }), holding());
  const ids = rules.ownReceipts(ledger, BOARD).map(({ id }) => id);
  expect(ids).toHaveLength(100);
  expect(ids).toEqual(expect.arrayContaining([3, 120, 149, 299]));
});

test("a daily entry is on its day's board, and another player's identical game is not one's own", () => {
  const ledger = withDelivery(withDelivery(holding(), 1, { daily: "2026-03-02" }), 2, {
    name: "Bo",
  });
  expect(rules.ownReceipts(ledger, "2026-03-02")).toMatchObject([{ id: 1 }]);
  expect(rules.ownReceipts(ledger, BOARD)).toEqual([]);
});
