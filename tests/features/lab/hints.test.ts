import { expect, test } from "vitest";
import { hintFor } from "../../../web/features/lab/hints.ts";
import { openInterpreter } from "./support.ts";

test.each([
  ["const move = () =>\n  “up”", /The mark “/],
  ["function move（state） {}", /The mark （/],
  ["const move = () => { return 'up'； }", /The mark ；/],
  ["const move = ) // 向上。", /^$/],
  ["// 向上。\nconst move = )", /^$/],
])("a mark that only looks like code is pointed out: %s", async (code, hint) => {
  const { fault } = (await openInterpreter()).answer({ code, seed: 1 });
  expect(hintFor(fault, code, "classic")).toMatch(hint);
});

test.each([
  [{ kind: "answer", detail: "undefined" }, "classic", /end with return/],
  [{ kind: "answer", detail: '"UP"' }, "classic", /^$/],
  [{ kind: "error", detail: "TypeError", line: 1 }, "lander", /no snake/],
  [{ kind: "error", detail: "TypeError", line: 1 }, "rush", /^$/],
])("the hint for %j in %s", (fault, mode, hint) => {
  expect(hintFor(fault, "const move = (state) => state.body[0]", mode)).toMatch(hint);
});
