// The last steps for the page's scripts: making them smaller, and naming them.

import { createHash } from "node:crypto";
import { join } from "node:path";

/** Terser's names compress 2% better than esbuild's. */
export async function squeeze(script: string): Promise<string> {
  const { minify } = await import("terser");
  // Its rewriting drops an optional read that looks idle, whatever `pure_getters` says, and reading a
  // signal subscribes to it.
  return (await minify(script, { module: true, compress: false })).code!;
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
    Deno.writeTextFileSync(join(folder, names.get(name)!), renamed);
  }
  return names;
}
