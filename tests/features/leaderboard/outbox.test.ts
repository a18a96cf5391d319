import { expect, test } from "vitest";
import * as rules from "../../../web/features/leaderboard/outbox.ts";
import { idsWorthAsking, ownScores } from "../../../web/features/leaderboard_screen/own_scores.ts";

const replay = { mode: "orbs", options: {}, revision: 1 };
const LEADERBOARD = rules.leaderboardKeyOf(replay);

const holding = (...ids) =>
  ids.reduce(
    (outbox, id) => rules.withUnsent(outbox, id, { name: "Ada", replay }),
    rules.EMPTY_OUTBOX,
  );
const failed = (outbox, error) => rules.postponed(outbox, outbox.unsent[0], error, 0);
const underWay = (outbox, nowMs = 0) => rules.sending(outbox, outbox.unsent[0], nowMs);
const dueId = (outbox, nowMs) => rules.dueScore(outbox, nowMs)?.scoreId;

function withEntry(outbox, id, receipt) {
  const score = { scoreId: `game-${id}`, name: "Ada", replay };
  return rules.entered(outbox, score, { id, name: "Ada", ...receipt });
}

test("Retry-After holds every score, new ones too, and a wish to retry now does not end it", () => {
  const told = failed(holding("a"), { outage: "busy", retryAfterMs: 40_000 });
  const outbox = rules.withRetryNow(rules.withUnsent(told, "b", { name: "Ada", replay }));
  expect([dueId(outbox, 39_999), dueId(outbox, 40_000)]).toEqual([undefined, "b"]);
});

test("unanswered tries back off to ten minutes, and may be retried at once", () => {
  let outbox = holding("a");
  const waits = Array.from({ length: 9 }, () => {
    outbox = failed(outbox, { outage: "unreachable" });
    return rules.holdLeftMs(outbox, 0) / 1000;
  });
  expect(waits).toEqual([5, 10, 20, 40, 80, 160, 320, 600, 600]);
  expect(dueId(rules.withRetryNow(outbox), 1)).toBe("a");
});

test("a tab that is sending keeps others off, but not for ever; nor does a clock set back", () => {
  const outbox = rules.withRetryNow(underWay(holding("a"), 1e12));
  expect(dueId(outbox, 1e12 + 30_000)).toBeUndefined();
  expect(dueId(outbox, 1e12 + 35_000)).toBe("a");
  expect(dueId(outbox, 1e11)).toBe("a");
});

test("a refused score stays, with its reason, and is not sent again", () => {
  const before = holding("a", "b");
  const outbox = rules.refused(before, before.unsent[0], { code: "removed" });
  expect(outbox.unsent[0].refusal).toEqual({ code: "removed" });
  expect(dueId(outbox, 0)).toBe("b");
});

test("a score taken back after a try is recalled, and one never tried is dropped", () => {
  const before = failed(underWay(holding("a", "b")), { outage: "unreachable" });
  const outbox = rules.withdrawn(before, new Set(["a", "b"]));
  const score = rules.dueScore(outbox, 5000);
  expect(outbox.unsent).toEqual([{ ...before.unsent[0], withdrawn: true }]);
  expect(rules.recalled(outbox, score, { id: 1, name: "Ada" }, 5000))
    .toMatchObject({ unsent: [], sent: [{ scoreId: "a", withdrawn: true }] });

  const absent = rules.recalled(outbox, score, undefined, 5000);
  expect([dueId(absent, 119_999), dueId(absent, 120_000)]).toEqual([undefined, "a"]);
  expect(rules.recalled(absent, score, undefined, 120_000).unsent).toEqual([]);
});

test("a score taken back on its way is recalled once it arrives, and keeps its key if sent after all", () => {
  const waiting = holding("a");
  const score = { ...waiting.unsent[0], key: "secret" };
  const outbox = rules.withdrawn(rules.sending(waiting, score, 0), new Set(["a"]));
  const arrived = rules.entered(outbox, score, { id: 1, name: "Ada" });
  expect(rules.dueScore(arrived, 1)).toMatchObject({ withdrawn: true, key: "secret" });
  expect(rules.refused(outbox, score, { code: "removed" }).unsent).toEqual([]);
  const [again] = rules.withUnsent(outbox, "a", { name: "Ada", replay }).unsent;
  expect([again.key, again.withdrawn]).toEqual(["secret", undefined]);
});

test("a score renamed after an answer was lost is one's own under either name", () => {
  const outbox = rules.renamed(
    failed(underWay(holding("a")), { outage: "unreachable" }),
    "a",
    "Bo",
  );
  const score = rules.dueScore(outbox, 1e6);
  expect(score.name).toBe("Bo");
  expect(rules.entered(outbox, score, { id: 1, name: "Ada" }).sent).toMatchObject([{ own: true }]);
});

test("a game waits once, and a full outbox takes no more and drops none", () => {
  expect(holding("a", "a").unsent).toHaveLength(1);
  const full = holding(...Array.from({ length: rules.MAX_UNSENT }, (_, id) => `${id}`));
  expect(rules.withUnsent(full, "more", { name: "Ada", replay })).toBe(full);
});

test("of many entries, the best of all time and the best since any day are asked for", () => {
  const scores = Array.from({ length: 300 }, (_, id) => ({ 3: 900, 120: 800 })[id] ?? id % 50);
  const outbox = scores.reduce((sum, score, id) => withEntry(sum, id, { score }), holding());
  const ids = idsWorthAsking(ownScores(outbox, LEADERBOARD));
  expect(outbox.sent).toHaveLength(300);
  expect(ids).toHaveLength(100);
  expect(ids).toEqual(expect.arrayContaining([3, 120, 149, 299]));
});

test("a daily entry is on its day's leaderboard, and another player's identical game is not one's own", () => {
  const outbox = withEntry(withEntry(holding(), 1, { daily: "2026-03-02" }), 2, {
    name: "Bo",
  });
  expect(ownScores(outbox, "2026-03-02")).toMatchObject([{ receipt: { id: 1 } }]);
  expect(ownScores(outbox, LEADERBOARD)).toEqual([]);
});
