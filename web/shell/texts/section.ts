// The catalog of texts comes in sections, so that a screen loads only its own, in one language.
// A section's English fixes its type: a translation that lacks a text fails the type check.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { choiceSetting } from "../../play/settings/setting.ts";
import { download } from "../downloads.ts";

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

type Translations<Texts> = Record<Exclude<Language, "en">, () => Promise<{ default: Texts }>>;

let loading: Promise<unknown> = Promise.resolve();

export function section<Texts>(
  english: Texts,
  translations: Translations<NoInfer<Texts>>,
): ReadonlySignal<Texts> {
  const texts = signal(english);
  effect(() => {
    const wanted = language.value;
    if (wanted === "en") return void (texts.value = english);
    const chosen = new AbortController();
    // If it cannot be fetched, the section stays readable in the language that it had.
    const loaded = download(async () => {
      const module = await translations[wanted]();
      if (!chosen.signal.aborted) texts.value = module.default;
    }, chosen.signal);
    loading = Promise.all([loading, loaded]).then(() => {});
    return () => chosen.abort();
  });
  return texts;
}

/** Settles once every section imported so far is in the chosen language. */
export function textsLoaded(): Promise<unknown> {
  return loading;
}
