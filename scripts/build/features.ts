// What the oldest browsers can do, by MDN's tables.

import data from "@mdn/browser-compat-data" with { type: "json" };
import type { Identifier } from "@mdn/browser-compat-data";
import { OLDEST_BROWSERS, versionNumber } from "./browsers.ts";

type Browser = keyof typeof OLDEST_BROWSERS;

/** Newer features that the page may use, by how their paths begin, and what happens without them. */
const OPTIONAL: Record<string, string> = {
  "api.Document.exitFullscreen": "the switch is not offered",
  "api.Document.fullscreen": "the switch is not offered",
  "api.Element.requestFullscreen": "the switch is not offered",
  "api.Navigator.share": "the button is not offered",
  "api.Navigator.vibrate": "the switch is not offered",
  "api.Navigator.userActivation": "the speaker listens for a gesture itself",
  "api.UserActivation": "the speaker listens for a gesture itself",
  "api.Navigator.wakeLock": "the screen may dim",
  "api.WakeLock": "the screen may dim",
  "css.at-rules.media.forced-colors": "no colours are forced",
  "css.properties.forced-color-adjust": "no colours are forced",
  "css.properties.align-content.start": "it works in grids, and MDN's date is that of flex boxes",
  "css.properties.place-self": "it works in grids, and MDN's date is that of flex boxes",
  "css.properties.overscroll-behavior": "`touch-action` holds the page still in Safari 15",
  "css.properties.text-wrap": "a heading breaks its lines less evenly",
  "html.global_attributes.inert": "a style keeps the pointer off",
  "html.global_attributes.translate": "such a browser translates no page",
  "javascript.builtins.Intl.Segmenter": "names are counted by a regular expression",
};

/** MDN's table for a feature, by a path such as `css.selectors.has`. */
export function featureAt(path: string): Identifier | undefined {
  return path.split(".").reduce((table, key) => table?.[key], data as unknown as Identifier);
}

/** Which of the oldest browsers lack a feature. None, if MDN does not list it. */
export function browsersWithout(path: string): string[] {
  const support = featureAt(path)?.__compat?.support;
  if (!support) return [];
  // A prefix is good enough in styles, because lowering adds it.
  const has = (browser: Browser): boolean => {
    const oldest = versionNumber(OLDEST_BROWSERS[browser]);
    return [support[browser] ?? []].flat().some((
      { version_added: added, version_removed: removed, flags, prefix, alternative_name },
    ) =>
      added && added !== "preview" && versionNumber(added) <= oldest &&
      !(removed && removed !== "preview" && versionNumber(removed) <= oldest) &&
      !flags && !alternative_name && (!prefix || path.startsWith("css."))
    );
  };
  return (Object.keys(OLDEST_BROWSERS) as Browser[]).filter((browser) => !has(browser))
    .map((browser) => `${browser} ${OLDEST_BROWSERS[browser]}`);
}

/** Why code that uses these features cannot be in the page, if it cannot. */
export function objectionTo(features: string[]): string | undefined {
  const tooNew = features.find((path) =>
    browsersWithout(path).length > 0 &&
    !Object.keys(OPTIONAL).some((start) => path.startsWith(start))
  );
  return tooNew && `needs ${tooNew}, which is not in ${browsersWithout(tooNew).join(" or ")}`;
}
