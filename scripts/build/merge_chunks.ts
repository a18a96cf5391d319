// Games share their painters in many overlapping ways, which makes many small files. Two chunks become
// one file once the same entries load both, so this lets entries load more where that costs less.

import { type Chunks, loadedWith } from "./chunks.ts";

/** What one more file costs a visit, in bytes: headers, imports, a worse compression and waiting. */
const FILE_COST = 1300;
/** Of a chunk as it is cut, to a byte once it is minified and compressed. */
const CHARACTERS_A_BYTE = 7;

/** The chunks that each entry loads. */
type Loads = Map<string, Set<string>>;

/** Each chunk's file, which is named by the entries that load it. */
function filesOf(loads: Loads): Map<string, string> {
  const files = new Map<string, string>();
  for (const [place, loaded] of [...loads.values()].entries()) {
    for (const chunk of loaded) files.set(chunk, `${files.get(chunk) ?? ""} ${place}`);
  }
  return files;
}

/**
 * The chunks outside the app that each entry should load, so that the `visits`, which are lists of
 * entries, cost least in all.
 */
export function mergeChunks(chunks: Chunks, inApp: string[], visits: string[][]): Loads {
  const outsideApp = (firsts: string[]): string[] =>
    loadedWith(firsts, chunks).filter((chunk) => !inApp.includes(chunk));
  const entries = [...chunks.keys()].filter((name) =>
    chunks.get(name)!.entryPoint && !inApp.includes(name)
  );

  function costOf(loads: Loads): number {
    const files = filesOf(loads);
    let cost = 0;
    for (const visit of visits) {
      const loaded = [...new Set(visit.flatMap((entry) => [...loads.get(entry)!]))];
      for (const chunk of loaded) cost += chunks.get(chunk)!.code.length / CHARACTERS_A_BYTE;
      cost += FILE_COST * new Set(loaded.map((chunk) => files.get(chunk))).size;
    }
    return cost;
  }

  /** Every way to make two shared files one. */
  function* mergers(loads: Loads): Iterable<Loads> {
    const files = filesOf(loads);
    const visited = new Set(visits.flat().flatMap((entry) => [...loads.get(entry)!]));
    const shared = [...visited].filter((chunk) => !entries.includes(chunk));
    const groups = [...Map.groupBy(shared, (chunk) => files.get(chunk)).values()];
    for (const [place, one] of groups.entries()) {
      for (const other of groups.slice(place + 1)) {
        const both = outsideApp([...one, ...other]);
        yield new Map([...loads].map(([entry, loaded]) => [
          entry,
          loaded.has(one[0]) || loaded.has(other[0]) ? new Set([...loaded, ...both]) : loaded,
        ]));
      }
    }
  }

  let best: Loads = new Map(entries.map((entry) => [entry, new Set(outsideApp([entry]))]));
  for (let before, leastCost = costOf(best); best !== before;) {
    for (const merged of mergers(before = best)) {
      const cost = costOf(merged);
      if (cost < leastCost) [best, leastCost] = [merged, cost];
    }
  }
  return best;
}
