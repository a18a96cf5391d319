// Each folder's `texts.ts` has its words in every language. English comes with the code, and fixes
// their type. The build gathers each other language into one file, which loads when it is chosen.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { download } from "./downloads.ts";
import { choiceSetting } from "./setting.ts";

export const LANGUAGES = ["en", "zh-Hans", "zh-Hant"] as const;
export type Language = (typeof LANGUAGES)[number];

export const languageChoice = choiceSetting<Language | "auto">("language", ["auto", ...LANGUAGES]);

function preferredLanguage(tags: readonly string[]): Language {
  const tag = tags.find((each) => /^(en|zh)\b/i.test(each)) ?? "en";
  if (!/^zh/i.test(tag)) return "en";
  return !/hans/i.test(tag) && /-(hant|tw|hk|mo)\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

export const language: ReadonlySignal<Language> = computed(() =>
  languageChoice.value === "auto" ? preferredLanguage(navigator.languages) : languageChoice.value
);

/** For `Intl`: the browser's own region where it speaks the language shown. */
export const locale: ReadonlySignal<string> = computed(() =>
  navigator.languages.find((tag) =>
    /^(en|zh)(-[a-z]+)*$/i.test(tag) && preferredLanguage([tag]) === language.value
  ) ?? language.value
);

/** File names beside the page's scripts, filled in by the build. */
declare const TRANSLATION_FILES: Record<Exclude<Language, "en">, string>;

/** The texts of the language shown, by folder. English has none. */
export const translation = signal<Record<string, unknown>>({});

/** A folder's texts in the language shown. */
export function translated<Texts>(folder: string, english: Texts): ReadonlySignal<Texts> {
  return computed(() => translation.value[folder] as Texts | undefined ?? english);
}

/** Follows the chosen language from now on, and settles once the first has loaded or failed to. */
export function keepTranslated(): Promise<void> {
  let loading = Promise.resolve();
  effect(() => {
    const wanted = document.documentElement.lang = language.value;
    if (wanted === "en") return void (translation.value = {});
    const chosen = new AbortController();
    // If it cannot be fetched, the page stays readable in the language that it had.
    loading = download(async () => {
      const texts = await import(new URL(TRANSLATION_FILES[wanted], import.meta.url).href);
      if (!chosen.signal.aborted) translation.value = texts;
    }, chosen.signal);
    return () => chosen.abort();
  });
  return loading;
}
