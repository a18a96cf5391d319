import { expect, test } from "vitest";
import { RaceSender } from "../../web/rooms/race_sender.ts";

test("of several tries with no connection, the best and the present one are sent afterwards", () => {
  const sent = [];
  let tell;
  const client = { quality: "lost", send: (each) => sent.push(each), listen: (to) => tell = to };
  const round = { number: 1, seed: 7 };
  const sender = new RaceSender(client, round);
  tell({ type: "quality" });
  for (const [inputs, score] of [["U", 10], ["R", 30], ["D", 20]]) {
    sender.report({ inputs, steps: 1, score });
    sender.startAnew();
  }
  sender.report({ inputs: "L", steps: 1, score: 0 });
  expect(sent).toEqual([]);
  tell({ type: "round", round });
  expect(sent).toMatchObject([{ try: 2, from: 0, inputs: "R" }, { try: 4, from: 0, inputs: "L" }]);
});
