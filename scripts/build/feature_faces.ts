import { join } from "node:path";
import type { Plugin } from "esbuild";

const FACE = /features[\\/]\w+[\\/]mod\.ts$/;
const EXPORT = /export (?:type )?\{([^}]*)\} from "[^"]+";/g;

/**
 * To esbuild, whoever imports a feature's `mod.ts` needs every file that it names, so the app would
 * carry what only other screens use. This gives each importer the part of it that it mentions.
 */
export const narrowFeatureFaces: Plugin = {
  name: "narrow features' faces",
  setup(build) {
    build.onResolve({ filter: /\/mod\.ts$/ }, ({ path, resolveDir, importer }) => {
      const face = join(resolveDir, path);
      if (FACE.test(face)) return { path: face, suffix: `?${importer}`, pluginData: importer };
    });
    build.onLoad({ filter: FACE }, ({ path, pluginData: importer }) => {
      const words = new Set(Deno.readTextFileSync(importer).match(/\w+/g));
      const isUsed = (names: string): boolean =>
        names.split(",").some((name) => words.has(name.trim().replace(/.* /, "")));
      const contents = Deno.readTextFileSync(path)
        .replace(EXPORT, (line, names) => isUsed(names) ? line : "");
      return { contents, loader: "ts" };
    });
  },
};
