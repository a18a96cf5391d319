// The second bundling pass: each group of chunks becomes one file.

import { basename } from "node:path";
import { bundleForBrowsers } from "./bundle.ts";
import type { Chunks } from "./chunks.ts";

/** As esbuild writes one chunk's import of another: with names, or for its effects alone. */
const STATIC_IMPORT = /^import (?:\{([^}]*)\} from )?"\.\/([^"]+)";$/gm;
const DYNAMIC_IMPORT = /(?<=import\("\.\/)[^"]+/g;

/** Begins the name under which a file exports something for other files. */
export const LENT = "lent_";

/**
 * By module name: the chunks, and two modules for each file. One is its root, which exports what its
 * entries do and what other files need. The other imports, once, what its chunks need of other files.
 */
function modulesOf(chunks: Chunks, groups: string[][]): Map<string, string> {
  const fileOf = new Map(groups.flatMap((group) => group.map((chunk) => [chunk, group[0]])));
  const modules = new Map<string, string>();
  const append = (module: string, line: string): unknown =>
    modules.set(module, (modules.get(module) ?? "") + line);

  const aliases = new Map<string, string>();
  function lend(chunk: string, name: string): string {
    const key = `${chunk} ${name}`;
    if (!aliases.has(key)) {
      aliases.set(key, LENT + aliases.size);
      append(
        `root/${fileOf.get(chunk)}`,
        `export { ${name} as ${aliases.get(key)} } from "${chunk}";`,
      );
    }
    return aliases.get(key)!;
  }

  function addFile(group: string[]): void {
    const [file] = group;
    const borrowed = new Map<string, Set<string>>();
    function relink(_: string, names = "", from: string): string {
      const lender = fileOf.get(from)!;
      if (lender === file) return `import {${names}} from "${from}";`;
      if (!borrowed.has(lender)) borrowed.set(lender, new Set());
      const pairs = [...names.matchAll(/([\w$]+)(?: as ([\w$]+))?/g)].map(([, name, local]) => {
        borrowed.get(lender)!.add(lend(from, name));
        return `${lend(from, name)} as ${local ?? name}`;
      });
      return `import {${pairs}} from "imports/${file}";`;
    }
    for (const name of group) {
      const { code, entryPoint } = chunks.get(name)!;
      const relinked = code.replace(STATIC_IMPORT, relink);
      append(name, relinked.replace(DYNAMIC_IMPORT, (chunk) => fileOf.get(chunk)!));
      append(`root/${file}`, entryPoint ? `export * from "${name}";` : `import "${name}";`);
    }
    for (const [lender, names] of borrowed) {
      append(`imports/${file}`, `export {${[...names]}} from "./${lender}";`);
    }
  }

  groups.forEach(addFile);
  return modules;
}

/** Each group's script, under the name of its first chunk. */
export async function linkChunks(chunks: Chunks, groups: string[][]): Promise<Map<string, string>> {
  const modules = modulesOf(chunks, groups);
  const { outputFiles } = await bundleForBrowsers({
    entryPoints: groups.map(([file]) => ({ in: `root/${file}`, out: basename(file, ".js") })),
    outdir: "assets",
    write: false,
    plugins: [{
      name: "chunks",
      setup(build) {
        build.onResolve(
          { filter: /./ },
          ({ path }) => modules.has(path) ? { path, namespace: "chunk" } : { external: true },
        );
        build.onLoad({ filter: /./ }, ({ path }) => ({ contents: modules.get(path) }));
      },
    }],
  });
  return new Map(outputFiles!.map(({ path, text }) => [basename(path), text]));
}
