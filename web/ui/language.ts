// Each folder's `texts.ts` has its words in every language. English comes with the code, and fixes
// their type. The build gathers each other language into two files, which load when it is chosen.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Language, LANGUAGES, preferredLanguage } from "./languages.ts";
import { choiceSetting } from "./setting.ts";

export const languageChoice = choiceSetting<Language | "auto">("language", ["auto", ...LANGUAGES]);

export const language: ReadonlySignal<Language> = computed(() =>
  languageChoice.value === "auto" ? preferredLanguage(navigator.languages) : languageChoice.value
);

/** For `Intl`: the browser's own region where it speaks the language shown. */
export const locale: ReadonlySignal<string> = computed(() =>
  navigator.languages.find((tag) =>
    /^(en|zh)(-[a-z]+)*$/i.test(tag) && preferredLanguage([tag]) === language.value
  ) ?? language.value
);

/** File names beside the page's scripts, filled in by the build: of a round's texts, and of the rest. */
declare const TRANSLATION_FILES: Partial<Record<Language, [rounds: string, screens: string]>>;

let filesWanted = 1;
let screensLoading: Promise<void> | undefined;

/** The texts of the language shown, by folder. English has none. */
export const translation = signal<Record<string, unknown>>({});

/** A folder's texts in the language shown. */
export function translated<Texts>(folder: string, english: Texts): ReadonlySignal<Texts> {
  return computed(() => translation.value[folder] as Texts | undefined ?? english);
}

/** The chosen language could not be fetched, so the page stays in the one that it had. */
export const translationFailed = signal(false);

async function loadTranslation(wanted: Language): Promise<void> {
  translationFailed.value = false;
  const count = filesWanted;
  const files = TRANSLATION_FILES[wanted]?.slice(0, count) ?? [];
  const parts = await Promise.all(files.map((file) => import(new URL(file, import.meta.url).href)))
    .catch(() => null);
  if (wanted !== language.peek() || count !== filesWanted) return;
  if (parts) translation.value = Object.assign({}, ...parts);
  else translationFailed.value = true;
}

/** Adds the texts of the screens that load on demand, now and to any language chosen later. */
export function translateScreens(): Promise<void> {
  filesWanted = 2;
  return screensLoading ??= loadTranslation(language.peek());
}

export async function retryTranslation(): Promise<void> {
  if (translationFailed.peek()) await loadTranslation(language.peek());
}

/** Follows the chosen language from now on, and settles once the first has loaded or failed to. */
export function keepTranslated(): Promise<void> {
  let loading = Promise.resolve();
  effect(() => {
    document.documentElement.lang = language.value;
    loading = loadTranslation(language.value);
  });
  return loading;
}
