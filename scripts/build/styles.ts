// Lowers CSS for the oldest browsers, and refuses what cannot be lowered.

import { Buffer } from "node:buffer";
import { Features, transform } from "lightningcss";
import { OLDEST_BROWSERS, versionNumber } from "./browsers.ts";
import { featureAt, objectionTo } from "./features.ts";

const TARGETS = Object.fromEntries(
  Object.entries(OLDEST_BROWSERS).map(([browser, version]) => [browser, versionNumber(version)]),
);

const UNITS: [RegExp, string][] = [
  [/\dcq(w|h|i|b|min|max)\b/, "container_query_length_units"],
  [/\d[dsl]v(w|h|i|b|min|max)\b/, "viewport_percentage_units_dynamic"],
  ...["lh", "rlh", "cap", "ic", "rcap", "rch", "rex", "ric", "vb", "vi"]
    .map((unit): [RegExp, string] => [new RegExp(`\\d${unit}\\b`), unit]),
];

/** Where MDN lists functions: `round`, `color.color-mix`, `gradient.conic-gradient`. */
const FUNCTION_TABLES = [
  "css.types",
  ...Object.keys(featureAt("css.types")!).map((type) => `css.types.${type}`),
];

const found = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name]) => name);

/** The features in one line of lightningcss's output, which holds one rule's head or one declaration. */
function featuresIn(line: string): string[] {
  const [, atRule] = /^@([\w-]+)/.exec(line) ?? [];
  if (atRule) {
    const conditions = found(line, /\((?:min-|max-)?([\w-]+)/g);
    return [atRule, ...conditions.map((name) => `${atRule}.${name}`)].map((name) =>
      `css.at-rules.${name}`
    );
  }
  if (line.endsWith("{")) return found(line, /:([\w-]+)/g).map((name) => `css.selectors.${name}`);

  const [, property, value] = /^([\w-]+): (.*)/.exec(line) ?? [];
  // A prefixed property is meant only for the browsers that know it.
  if (!property || /^-\w/.test(property)) return [];
  return [
    `css.properties.${property}`,
    ...found(value, /([a-z][\w-]*)/g).map((word) => `css.properties.${property}.${word}`),
    ...found(value, /([a-z][\w-]*)\(/g).flatMap((name) =>
      FUNCTION_TABLES.map((table) => `${table}.${name}`)
    ),
    ...UNITS.filter(([pattern]) => pattern.test(value)).map(([, unit]) =>
      `css.types.length.${unit}`
    ),
  ];
}

/** One style sheet, lowered and minified. It throws on whatever one of the oldest browsers would ignore. */
export function lowerStyles(filename: string, source: string): string {
  // Lowering `light-dark()` adds to every theme even where it is not used. So it is refused instead.
  const settings = {
    filename,
    code: Buffer.from(source),
    targets: TARGETS,
    exclude: Features.LightDark,
  };
  const lower = (minify: boolean): string => transform({ ...settings, minify }).code.toString();
  const lines = lower(false).replaceAll(/"[^"\n]*"/g, '""').split("\n").map((line) => line.trim());
  const faults = lines.flatMap((line) => {
    const objection = objectionTo(featuresIn(line));
    return objection ? `${filename}: "${line}" ${objection}` : [];
  });
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return lower(true);
}
