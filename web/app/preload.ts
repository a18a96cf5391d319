// The app would ask for its game and its language only once it has arrived itself, which on a slow
// network costs two more round trips. So they are asked for beside it.

import { bestBuild } from "../engine/binding/build.ts";
import { LANGUAGES, preferredLanguage } from "../ui/languages.ts";
import { storedSetting } from "../ui/stored_setting.ts";

/** File names under `assets/`, by game or language. Filled in by the build. */
declare const PRELOADS: Record<string, string[]>;

export function preload(): void {
  const game = /^#\/play\/(\w+)/.exec(location.hash)?.[1];
  const language = LANGUAGES.find((each) => each === storedSetting("language")) ??
    preferredLanguage(navigator.languages);
  for (const [name, files] of Object.entries(PRELOADS)) {
    if (name !== game && name !== language) continue;
    for (const file of files) {
      const isWasm = file.endsWith(".wasm");
      if (isWasm && (typeof WebAssembly !== "object" || bestBuild() !== "vector")) continue;
      const kind = isWasm
        ? { rel: "preload", as: "fetch", crossOrigin: "" }
        : { rel: "modulepreload" };
      document.head.append(
        Object.assign(document.createElement("link"), kind, { href: `assets/${file}` }),
      );
    }
  }
}
