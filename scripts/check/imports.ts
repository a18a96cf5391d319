// The rooms of the house, and which may import which.

import { dirname, join } from "node:path/posix";

/** Patterns of paths. `*` is one name, and a folder stands for all that is in it. */
type Places = readonly string[];

const ABI = ["core-as/abi", "core-as/games/*/abi.ts"];
const BINDING = [...ABI, "web/engine/binding"];
const ENGINE = [...BINDING, "web/games/*/spec.ts", "web/engine"];
const SCORES = [...ENGINE, "web/scores"];
const DRAW = [...SCORES, "web/draw"];
const UI = [...DRAW, "web/ui"];
const FEATURES = [...UI, "web/rooms", "web/games/views.ts", "web/features/*/mod.ts"];
const SHARED_CORE = [
  "core-as/abi",
  "core-as/kernel",
  "core-as/snake",
  "core-as/crowd",
  "core-as/tiles",
  "core-as/pilot",
];

/** What each room may import besides itself. A file is in the first room that matches. */
const ROOMS: Record<string, Places> = {
  "core-as/abi": [],
  "core-as/games/*/abi.ts": [],
  "core-as/games/*/*": SHARED_CORE,
  "core-as/games": [...SHARED_CORE, "core-as/games"],
  "core-as/kernel": ["core-as/abi"],
  "core-as/snake": ["core-as/abi", "core-as/kernel"],
  "core-as/crowd": ["core-as/abi", "core-as/kernel", "core-as/snake"],
  "core-as/tiles": ["core-as/abi", "core-as/kernel", "core-as/snake"],
  "core-as/pilot": SHARED_CORE,
  "core-as": ["core-as"],
  "web/engine/binding": ["core-as/abi", "dist/wasm", "dist/pilot", "dist/levels"],
  "web/games/*/spec.ts": [...BINDING, "web/games/*/known_runs.ts", "web/games/*/level_bytes.ts"],
  "web/games/*/level_bytes.ts": BINDING,
  "web/games/*/known_runs.ts": [
    ...BINDING,
    "web/games/*/campaign.ts",
    "web/games/*/recorded_runs.json",
  ],
  "web/games/*/campaign.ts": ["web/games/*/campaign.json"],
  "web/engine": ENGINE,
  "web/scores": ENGINE,
  "web/rooms": SCORES,
  "web/draw": SCORES,
  "web/ui": DRAW,
  "web/games/*/*": UI,
  "web/games": [...UI, "web/games/*/view.ts", "web/games/*/view.tsx"],
  "web/features/*/*": FEATURES,
  "web/app": [...FEATURES, "web/features/*/screen.tsx"],
  "web/server": ["web/engine", "web/scores", "web/rooms"],
  "scripts/cli": [
    "core-as/abi",
    "web/engine",
    "web/scores",
    "web/rooms",
    "web/server",
    "package.json",
  ],
};

/** Raw slots and memory. Everything else reads a `Scene`. */
const CORE = "web/engine/binding/core.ts";

const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*["'`](\.[^"'`]*)["'`]/g;

function isWithin(path: string, place: string): boolean {
  const names = path.split("/");
  return place.split("/").every((name, depth) =>
    names[depth] && [names[depth], "*"].includes(name)
  );
}

/** The game that a file belongs to, in the core or in the page. */
function gameOf(path: string): string | undefined {
  return /^(?:core-as|web)\/games\/([^/]+)\//.exec(path)?.[1];
}

function importsOf(path: string, source: string): string[] {
  return [...source.matchAll(RELATIVE_IMPORT)].map(([, specifier]) =>
    join(dirname(path), specifier)
  )
    // AssemblyScript leaves the extension out.
    .map((target) => path.includes("-as/") ? `${target}.ts` : target);
}

/** The imports of one source file that run the wrong way. `path` is relative to the project. */
export function wrongImports(path: string, source: string): string[] {
  const room = Object.keys(ROOMS).find((place) => isWithin(path, place));
  if (!room) return isWithin(path, "web") ? [`${path} is in no room`] : [];
  const ownFolder = room.endsWith("/*/*") ? path.split("/").slice(0, 3).join("/") : room;
  const allowed = ABI.includes(room) ? [] : [ownFolder, ...ROOMS[room]];
  const mayKnowGames = room === "web/engine" || room.endsWith("/games") || room === "core-as";
  return importsOf(path, source).flatMap((target) => {
    const game = gameOf(target);
    if (target === CORE && !isWithin(path, "web/engine")) {
      return `${path} imports ${target}; outside the engine, read a Scene`;
    }
    if (game && game !== gameOf(path) && !mayKnowGames) {
      return `${path} imports ${target}; only the tables of games may name ${game}`;
    }
    if (allowed.some((place) => isWithin(target, place))) return [];
    return `${path} imports ${target}; ${room} may import ${allowed.join(", ") || "nothing"}`;
  });
}

function circlesIn(graph: ReadonlyMap<string, string[]>): string[] {
  const found: string[] = [];
  const done = new Set<string>();
  function visit(node: string, way: string[]): void {
    if (way.includes(node)) found.push([...way.slice(way.indexOf(node)), node].join(" → "));
    else if (!done.has(node)) {
      for (const next of new Set(graph.get(node))) visit(next, [...way, node]);
      done.add(node);
    }
  }
  for (const node of graph.keys()) visit(node, []);
  return found;
}

/** Each circle of imports among files, or among whole features, as the way round it. Types count too. */
export function circles(sources: ReadonlyMap<string, string>): string[] {
  const files = new Map([...sources].map(([path, source]) => [path, importsOf(path, source)]));
  const featureOf = (path: string): string => /^web\/features\/[^/]+/.exec(path)?.[0] ?? "";
  const features = new Map<string, string[]>();
  for (const [path, targets] of files) {
    const from = featureOf(path);
    const others = targets.map(featureOf).filter((to) => to && to !== from);
    features.set(from, [...features.get(from) ?? [], ...others]);
  }
  return [...circlesIn(files), ...circlesIn(features)];
}
