import { dirname, join, relative } from "node:path/posix";

const ABI = "core-as/abi";
const ENGINE = [ABI, "web/engine"];
const SCORES = [...ENGINE, "web/scores"];

/** Each layer, and the folders outside it that it may import. The first match counts. */
const LAYERS: Record<string, string[]> = {
  [ABI]: [],
  "core-as": [],
  "web/engine": [ABI, "dist/wasm", "dist/pilot"],
  "web/scores": ENGINE,
  "web/play": SCORES,
  "web/draw": SCORES,
  "web/shell": [...SCORES, "web/play", "web/draw"],
  "web/server": ["web/engine", "web/scores"],
  "scripts/cli": ["web/engine", "web/scores", "web/server", "package.json"],
};

const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*["'`](\.[^"'`]*)["'`]/g;

function isWithin(path: string, folder: string): boolean {
  return !relative(folder, path).startsWith("..");
}

/** The imports of one source file that run the wrong way. `path` is relative to the project. */
export function wrongImports(path: string, source: string): string[] {
  const layer = Object.keys(LAYERS).find((folder) => isWithin(path, folder));
  if (!layer) return isWithin(path, "web") ? [`${path} is in no layer`] : [];
  const allowed = layer === ABI ? [] : [layer, ...LAYERS[layer]];
  return [...source.matchAll(RELATIVE_IMPORT)]
    .map(([, specifier]) => join(dirname(path), specifier))
    .filter((target) => !allowed.some((folder) => isWithin(target, folder)))
    .map((target) =>
      `${path} imports ${target}; ${layer} may import ${allowed.join(", ") || "nothing"}`
    );
}
