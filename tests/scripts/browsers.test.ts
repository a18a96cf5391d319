import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OLDEST_BROWSERS } from "../../scripts/build/browsers.ts";
import { bundleForBrowsers } from "../../scripts/build/bundle.ts";
import { inProject } from "../../scripts/build/paths.ts";
import { lowerStyles } from "../../scripts/build/styles.ts";
import { tooNewFeatures } from "../../scripts/check/browser_features.ts";
import { scratchFolder } from "../support/cli.ts";

test("the manual promises the browsers that the page is built for", () => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  expect(readFileSync(inProject("docs/playing.md"), "utf8"))
    .toContain(`Chrome ${chrome}, Firefox ${firefox}, Safari ${safari} and later`);
});

test.each([
  ["a { & b { color: red } }", "a b{color:red}"],
  ["@media (width >= 9px) { a { top: 0 } }", "@media (min-width:9px){a{top:0}}"],
  ["a { user-select: none }", "a{-webkit-user-select:none;user-select:none}"],
  ["a { color: color-mix(in srgb, red, blue) }", "a{color:purple}"],
  ['a::after { content: ":has(1cqi)" }', 'a:after{content:":has(1cqi)"}'],
])("styles are lowered: %s", (source, lowered) => {
  expect(lowerStyles("a.css", source)).toBe(lowered);
});

test.each([
  ["a:not(:has(b)) { top: 0 }", "selectors.has"],
  ["a { font-size: min(3rem, 15cqi) }", "container_query_length_units"],
  ["a { --size: 100dvh }", "viewport_percentage_units_dynamic"],
  ["a { container-type: inline-size }", "container-type"],
  ["@container (min-width: 9px) { a { top: 0 } }", "at-rules.container"],
  ["a { color: color-mix(in srgb, var(--ink), red) }", "color-mix"],
  ["a { grid-template-rows: subgrid }", "subgrid"],
  ["a { rotate: 45deg }", "not in chrome 98"],
])("styles that cannot be lowered are refused: %s", (source, reason) => {
  expect(() => lowerStyles("a.css", source)).toThrow(new RegExp(`^a\\.css: .*${reason}`));
});

test("syntax is lowered, and a regular expression that cannot be is refused", async () => {
  const build = (contents) =>
    bundleForBrowsers({ stdin: { contents }, write: false, logLevel: "silent" });
  const { outputFiles } = await build("export class A { static { console.log(1) } }");
  expect(outputFiles[0].text).not.toContain("static");
  await expect(build("export default /(?<=a)b/")).rejects.toThrow("regular expression");
  await expect(build("export default /[a--b]/v")).rejects.toThrow("regular expression");
});

test("functions and elements that are too new are found by their types", async () => {
  const tooNew = [
    "[1].findLast(Boolean)",
    "([1] as readonly number[] | undefined)?.toSorted()",
    "new Uint8Array(1).toReversed()",
    "new Map().keys().map(String)",
    "Object.groupBy([1], String)",
    "Promise.withResolvers()",
    "AbortSignal.timeout(1)",
    "new OffscreenCanvas(1, 1)",
    "new globalThis.CompressionStream('gzip')",
    "requestIdleCallback(() => {})",
    "document.createElement('canvas').getContext('2d')!.roundRect(0, 0, 1, 1)",
    "document.createElement('form').checkVisibility()",
    "const { size } = new URLSearchParams()",
    "new RegExp(`(?<!${1})`)",
    "document.querySelector('a:has(b)')",
    "<div popover='auto' />",
  ];
  const oldEnough = [
    "[1].map(String).at(-1)",
    "new Map().size",
    "({ findLast: 1 }).findLast",
    "structuredClone(1)",
    "<dialog open />",
  ];
  const lines = [...tooNew, ...oldEnough];
  const file = join(scratchFolder(), "sample.tsx");
  writeFileSync(file, lines.join(";\n"));
  const faults = await tooNewFeatures([file]);
  expect(faults.map((fault) => lines[/:(\d+) needs/.exec(fault)[1] - 1])).toEqual(tooNew);
});
