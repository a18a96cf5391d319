import { expect, test } from "vitest";
import { wrongImports } from "../../scripts/check/imports.ts";

test.each([
  ["web/engine/game.ts", `import { a } from "../play/clock.ts";`],
  ["web/draw/board/snake.ts", `const a = await import("../../play/match.ts");`],
  ["web/play/input/keys.ts", `export * from "../../shell/router.ts";`],
  ["web/server/app.ts", `import "../../core-as/abi/slot.ts";`],
  ["core-as/abi/slot.ts", `import { a } from "./mode";`],
  ["web/elsewhere.ts", ""],
])("%s may not hold %j", (path, source) => {
  expect(wrongImports(path, source)).toHaveLength(1);
});

test("imports down the layers, within one, and of packages pass", () => {
  const source = `import "../../engine/mod.ts"; import "../router.ts"; import "preact";`;
  expect(wrongImports("web/shell/screens/home/home.tsx", source)).toEqual([]);
});
