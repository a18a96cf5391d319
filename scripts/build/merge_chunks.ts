// Games share their painters in many overlapping ways, which makes many small chunks. This puts two in
// one file wherever a request costs more than the bytes that some visits then do not use.

import { type Chunks, loadedWith } from "./chunks.ts";

/** What one more file costs a visit, in bytes: headers, imports and a worse compression. */
const FILE_COST = 700;
/**
 * What a file past a visit's limit costs besides. It rises step by step, or the first mergers would be large
 * ones where small ones do.
 */
const LATE_FILE_COSTS = [0, 1000, 2500, 5000];
/** Of a chunk as it is cut, to a byte once it is minified and compressed. */
const CHARACTERS_A_BYTE = 5.5;

/** A way to arrive at the page. */
export interface Visit {
  /** The chunks that it loads on demand. */
  readonly entries: string[];
  /** How much its cost counts. */
  readonly weight: number;
  /** Besides the app. */
  readonly mostFiles?: number;
}

interface File {
  readonly chunks: string[];
  /** Its chunks, and all that they import. */
  readonly needs: string[];
  /** What the entries among them export. */
  readonly exports: string[];
  readonly bytes: number;
}

function joined(one: File, other: File): File {
  return {
    chunks: [...one.chunks, ...other.chunks],
    needs: [...new Set([...one.needs, ...other.needs])],
    exports: [...one.exports, ...other.exports],
    bytes: one.bytes + other.bytes,
  };
}

/** Files, of which the first is the app. */
export class Layout {
  readonly #fileOf: Map<string, File>;

  constructor(readonly files: File[]) {
    this.#fileOf = new Map(files.flatMap((file) => file.chunks.map((chunk) => [chunk, file])));
  }

  /** The app, the files of these chunks, and all that they import. */
  filesFor(chunks: string[]): Set<File> {
    const loaded = new Set([this.files[0], ...chunks.map((chunk) => this.#fileOf.get(chunk)!)]);
    for (const { needs } of loaded) for (const chunk of needs) loaded.add(this.#fileOf.get(chunk)!);
    return loaded;
  }

  costOf({ entries, weight, mostFiles = Infinity }: Visit, lateFileCost: number): number {
    const loaded = [...this.filesFor(entries)];
    const bytes = loaded.reduce((sum, file) => sum + file.bytes + FILE_COST, 0);
    return weight * (bytes + lateFileCost * Math.max(0, loaded.length - 1 - mostFiles));
  }

  /**
   * With two files made one, unless their entries export the same name, or files would import each other
   * in a circle, which would upset the order in which they run.
   */
  merging(one: File, other: File): Layout | undefined {
    const both = joined(one, other);
    if (new Set(both.exports).size < both.exports.length) return;
    const files = this.files.flatMap((file) => file === one ? both : file === other ? [] : file);
    const merged = new Layout(files);
    const imported = both.needs.filter((chunk) => !both.chunks.includes(chunk));
    const isCircle = imported.length > 0 && merged.filesFor(imported).has(both);
    return isCircle ? undefined : merged;
  }
}

function fileOf(names: string[], chunks: Chunks): File {
  const own = names.map((name) => chunks.get(name)!);
  return {
    chunks: names,
    needs: loadedWith(names, chunks),
    exports: own.flatMap(({ entryPoint, exports }) => entryPoint ? exports : []),
    bytes: own.reduce((sum, { code }) => sum + code.length, 0) / CHARACTERS_A_BYTE,
  };
}

/** Makes the merger that saves the visits most, until none saves anything. */
export function mergeChunks(chunks: Chunks, app: string, visits: Visit[]): Layout {
  const inApp = loadedWith([app], chunks);
  const others = [...chunks.keys()].filter((name) => !inApp.includes(name));

  /** Only files that a visit with a limit loads together are tried, which keeps the search short. */
  function* mergers(layout: Layout): Iterable<Layout> {
    for (const { entries } of visits.filter((visit) => visit.mostFiles)) {
      const files = [...layout.filesFor(entries)];
      for (const [place, one] of files.entries()) {
        for (const other of files.slice(place + 1)) {
          const merged = layout.merging(one, other);
          if (merged) yield merged;
        }
      }
    }
  }

  const outsideApp = (file: File): File => ({
    ...file,
    needs: file.needs.filter((chunk) => !inApp.includes(chunk)),
  });
  const files = [inApp, ...others.map((name) => [name])].map((names) => fileOf(names, chunks));
  let best = new Layout(files.map(outsideApp));
  for (const lateFileCost of LATE_FILE_COSTS) {
    const costOf = (layout: Layout): number =>
      visits.reduce((sum, visit) => sum + layout.costOf(visit, lateFileCost), 0);
    for (let before, leastCost = costOf(best); best !== before;) {
      for (const merged of mergers(before = best)) {
        const cost = costOf(merged);
        if (cost < leastCost) [best, leastCost] = [merged, cost];
      }
    }
  }
  return best;
}
