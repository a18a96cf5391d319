// The app would ask for its first screen's files and its language only once it has arrived itself,
// which on a slow network costs two more round trips. So they are asked for beside it.

import { bestBuild } from "../engine/binding/build.ts";
import { LANGUAGES, preferredLanguage } from "../ui/languages.ts";
import { storedSetting } from "../ui/stored_setting.ts";

/** File names under `assets/`, by what they are for: a game or `home`, a language, or both. Filled in by the build. */
declare const PRELOADS: Record<string, string[]>;
/** With `*` for a level's id. */
declare const LEVEL_FILE: string;

/** A link to Trials that names no level opens the first. A level of one's own is in the link itself. */
function levelFiles(): string[] {
  const level = /[?&]level=([^&]*)/.exec(location.hash)?.[1] ?? "1-1";
  return /^\d-\d$/.test(level) ? [LEVEL_FILE.replace("*", level)] : [];
}

export function preload(): void {
  const isHome = /^#?\/?$/.test(location.hash);
  const first = isHome ? "home" : /^#\/play\/(\w+)/.exec(location.hash)?.[1];
  const language = LANGUAGES.find((each) => each === storedSetting("language")) ??
    preferredLanguage(navigator.languages);
  const files = Object.entries(PRELOADS)
    .filter(([name]) => name.split(" ").every((word) => word === first || word === language))
    .flatMap(([, files]) => files);
  for (const file of first === "trial" ? [...files, ...levelFiles()] : files) {
    if (file.endsWith(".wasm") && (typeof WebAssembly !== "object" || bestBuild() !== "vector")) {
      continue;
    }
    const kind = file.endsWith(".js")
      ? { rel: "modulepreload" }
      : file.endsWith(".css")
      ? { rel: "preload", as: "style" }
      : { rel: "preload", as: "fetch", crossOrigin: "" };
    document.head.append(
      Object.assign(document.createElement("link"), kind, { href: `assets/${file}` }),
    );
  }
}
