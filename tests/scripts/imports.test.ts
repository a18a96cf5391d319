import { expect, test } from "vitest";
import { circles, wrongImports } from "../../scripts/check/imports.ts";

test.each([
  ["web/engine/game.ts", "../ui/router.ts", "may import"],
  ["web/engine/binding/scene.ts", "../game.ts", "may import"],
  ["web/engine/catalog.ts", "../games/rush/view.ts", "may import"],
  ["web/draw/board/snake.ts", "../../ui/hooks.ts", "may import"],
  ["web/ui/hooks.ts", "../features/play/mod.ts", "may import"],
  ["web/games/rush/spec.ts", "./texts.ts", "may import"],
  ["web/games/rush/view.ts", "../../features/play/mod.ts", "may import"],
  ["web/features/watch/screen.tsx", "../play/match.ts", "may import"],
  ["web/features/watch/screen.tsx", "../../app/routes.tsx", "may import"],
  ["web/app/start_up.ts", "../features/play/match.ts", "may import"],
  ["web/server/app.ts", "../../core-as/abi/slot.ts", "may import"],
  ["core-as/abi/slot.ts", "./mode", "may import nothing"],
  ["core-as/kernel/grid.ts", "../snake/snake", "may import"],
  ["web/games/rush/view.ts", "../orbs/painter.ts", "only the tables"],
  ["web/draw/world/camera.ts", "../../../core-as/games/arena/abi.ts", "only the tables"],
  ["core-as/pilot/route.ts", "../games/rush/rush", "only the tables"],
  ["web/games/rush/painter.ts", "../../engine/binding/core.ts", "read a Scene"],
])("%s may not import %s", (path, target, reason) => {
  for (const form of [`import { a } from "X";`, `await import("X");`, `export * from "X";`]) {
    expect(wrongImports(path, form.replace("X", target))).toEqual([
      expect.stringContaining(reason),
    ]);
  }
});

test.each([
  ["web/features/watch/screen.tsx", [
    "./texts.ts",
    "../play/mod.ts",
    "../../games/views.ts",
    "preact",
  ]],
  ["web/games/rush/view.ts", [
    "./painter.ts",
    "../../../core-as/games/rush/abi.ts",
    "../../ui/hooks.ts",
  ]],
  ["core-as/games/rush/pilot.ts", ["./rush", "../../pilot/route"]],
])("%s may import its own folder, the rooms below it and packages", (path, targets) => {
  expect(wrongImports(path, targets.map((target) => `import "${target}";`).join(""))).toEqual([]);
});

test("a file of the page must be in a room", () => {
  expect(wrongImports("web/elsewhere.ts", "")).toEqual(["web/elsewhere.ts is in no room"]);
});

test("a circle is found and spelled out, and two ways to one file are none", () => {
  const sources = new Map([
    ["web/a.ts", `import "./b.ts"; import "./c.ts";`],
    ["web/b.ts", `import "./c.ts";`],
    ["web/c.ts", ""],
  ]);
  expect(circles(sources)).toEqual([]);
  sources.set("web/c.ts", `import type { B } from "./b.ts";`);
  expect(circles(sources)).toEqual(["web/b.ts → web/c.ts → web/b.ts"]);
});

test("two features may not need each other, even through different files", () => {
  const sources = new Map([
    ["web/features/a/screen.tsx", `import "../b/mod.ts";`],
    ["web/features/b/screen.tsx", `import "../a/mod.ts";`],
  ]);
  expect(circles(sources)).toEqual(["web/features/a → web/features/b → web/features/a"]);
});
