// The last steps for the page's scripts: making them smaller, and naming them.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { LENT } from "./link_chunks.ts";

/**
 * Terser only puts constants in the place of their names. The rest of its rewriting gains little more, and
 * moves functions into their callers, which then make a closure at each call.
 */
const REWRITING = { defaults: false, evaluate: true, reduce_vars: true, unused: true, passes: 2 };

/** Has Chromium compile a script while it arrives, and not each function when a round first calls it. */
const COMPILE_AT_LOAD = "//# allFunctionsCalledOnLoad\n";

function countOptionalReads(script: string): number {
  return script.split(/\?\.(?!\d)/).length;
}

/**
 * Terser's names also compress 2% better than esbuild's. Reading a signal subscribes to it, so no read may
 * go. Terser keeps every plain one, but takes one through `?.` to be idle, and then this throws.
 */
export async function squeeze(script: string): Promise<string> {
  const { minify } = await import("terser");
  const { code } = await minify(script, {
    module: true,
    compress: { ...REWRITING, pure_getters: false },
  });
  if (countOptionalReads(code!) < countOptionalReads(script)) {
    throw new Error(
      "terser dropped a read through ?. whose value is unused; write it as `void a?.b;`",
    );
  }
  return code!;
}

/** What a file lends to others is exported under the short name that it has there. */
export function shortenLentNames(scripts: Map<string, string>): Map<string, string> {
  const shortNames = new Map<string, string>();
  function shortenExports(list: string): string {
    const names = list.split(",").map((each) => {
      const [local, exported] = each.split(" as ");
      if (!exported?.startsWith(LENT)) return each;
      shortNames.set(exported, local);
      return local;
    });
    return [...new Set(names)].sort().join();
  }
  const lentName = new RegExp(`\\b${LENT}\\d+`, "g");
  return new Map(
    [...scripts]
      .map((
        [name, script],
      ) => [name, script.replace(/(?<=\bexport\{)[^}]*(?=\};\s*$)/, shortenExports)])
      .map(([name, script]) => [name, script.replace(lentName, (lent) => shortNames.get(lent)!)]),
  );
}

/**
 * Writes scripts under names that change with their content, and returns each one's. They name each
 * other in circles, so one hash of all is in every name.
 */
export function writeNamedByContent(
  folder: string,
  app: string,
  scripts: Map<string, string>,
): Map<string, string> {
  const hash = createHash("sha256").update(JSON.stringify([...scripts])).digest("hex").slice(0, 8);
  const names = new Map(
    [...scripts.keys()].map((name, place) => [name, `${name === app ? "app" : place}-${hash}.js`]),
  );
  for (const [name, script] of scripts) {
    const renamed = script.replace(/(?<="\.\/)[\w-]+\.js(?=")/g, (old) => names.get(old) ?? old);
    Deno.writeTextFileSync(join(folder, names.get(name)!), COMPILE_AT_LOAD + renamed);
  }
  return names;
}
