// Free of imports, for the script that runs before the page is drawn.

export const LANGUAGES = ["en", "zh-Hans", "zh-Hant"] as const;
export type Language = (typeof LANGUAGES)[number];

export function preferredLanguage(tags: readonly string[]): Language {
  const tag = tags.find((each) => /^(en|zh)\b/i.test(each)) ?? "en";
  if (!/^zh/i.test(tag)) return "en";
  return !/hans/i.test(tag) && /-(hant|tw|hk|mo)\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
}
