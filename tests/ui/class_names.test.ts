import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/build/paths.ts";
import { filesUnder } from "../../scripts/build/stale.ts";

const wordsIn = (kind, word) =>
  new Set(
    filesUnder(inProject("web")).filter((file) => kind.test(file))
      .flatMap((file) => readFileSync(file, "utf8").match(word) ?? []),
  );

test("every class that a style sheet selects is named in the page's code", () => {
  const selected = wordsIn(/\.css$/, /(?<=\.)[a-z][a-z-]+(?=.*[{,]$)/gm);
  const named = wordsIn(/\.(tsx?|html)$/, /(?<=["`][a-z -]*)(?<![a-z-])[a-z-]+(?=[a-z -]*["`$])/g);
  expect(selected).toContain("final-score");
  // `useShown` puts these together.
  expect([...selected].filter((name) => !named.has(name) && !name.startsWith("shows-"))).toEqual(
    [],
  );
});
