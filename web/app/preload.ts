// The app would ask for its first screen's files and its language only once it has arrived itself,
// which on a slow network costs two more round trips. So they are asked for beside it.

import { bestBuild } from "../engine/binding/build.ts";
import { LANGUAGES, preferredLanguage } from "../ui/languages.ts";
import { storedSetting } from "../ui/stored_setting.ts";

/** File names under `assets/`, by what they are for: a game or `home`, a language, or both. Filled in by the build. */
declare const PRELOADS: Record<string, string[]>;

export function preload(): void {
  const isHome = /^#?\/?$/.test(location.hash);
  const first = isHome ? "home" : /^#\/play\/(\w+)/.exec(location.hash)?.[1];
  const language = LANGUAGES.find((each) => each === storedSetting("language")) ??
    preferredLanguage(navigator.languages);
  for (const [name, files] of Object.entries(PRELOADS)) {
    if (name.split(" ").some((word) => word !== first && word !== language)) continue;
    for (const file of files) {
      const isWasm = file.endsWith(".wasm");
      if (isWasm && (typeof WebAssembly !== "object" || bestBuild() !== "vector")) continue;
      const kind = isWasm
        ? { rel: "preload", as: "fetch", crossOrigin: "" }
        : file.endsWith(".css")
        ? { rel: "preload", as: "style" }
        : { rel: "modulepreload" };
      document.head.append(
        Object.assign(document.createElement("link"), kind, { href: `assets/${file}` }),
      );
    }
  }
}
