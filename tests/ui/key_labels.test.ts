import { expect, test, vi } from "vitest";
import { DEFAULT_BINDINGS } from "../../web/ui/keys/bindings.ts";
import { keyLabel } from "../../web/ui/keys/key_names.ts";
import { translation } from "../../web/ui/language.ts";
import { zhHans, zhHant } from "../../web/ui/texts.ts";

vi.hoisted(() => vi.stubGlobal("matchMedia", () => new EventTarget()));

const CODES = ["Enter", "Numpad8", "NumpadEnter", "NumpadAdd", "ShiftLeft", "Comma", "PageUp"];

test.each([
  ["en", "Enter|Num 8|Num Enter|Num +|L Shift|,|Page Up"],
  ["zh-Hans", "回车|小键盘 8|小键盘 回车|小键盘 +|左 Shift|,|上翻页"],
  ["zh-Hant", "輸入鍵|數字鍵盤 8|數字鍵盤 輸入鍵|數字鍵盤 +|左 Shift|,|上一頁"],
])("keys have their names in %s", (language, labels) => {
  translation.value = { ui: { "zh-Hans": zhHans, "zh-Hant": zhHant }[language] };
  expect(CODES.map(keyLabel).join("|")).toBe(labels);
  const defaults = Object.values(DEFAULT_BINDINGS).flat().map(keyLabel).join();
  expect(/Space|Enter|Num/.test(defaults)).toBe(language === "en");
});
