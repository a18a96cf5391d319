import { expect, test, vi } from "vitest";
import { DEFAULT_BINDINGS } from "../../web/play/input/bindings.ts";
import { keyLabel } from "../../web/shell/screens/play/hints.ts";
import { languageChoice, textsLoaded } from "../../web/shell/texts/section.ts";

vi.hoisted(() => vi.stubGlobal("matchMedia", () => new EventTarget()));

const CODES = ["Enter", "Numpad8", "NumpadEnter", "NumpadAdd", "ShiftLeft", "Comma", "PageUp"];

test.each([
  ["en", "Enter|Num 8|Num Enter|Num +|L Shift|,|Page Up"],
  ["zh-Hans", "回车|小键盘 8|小键盘 回车|小键盘 +|左 Shift|,|上翻页"],
  ["zh-Hant", "輸入鍵|數字鍵盤 8|數字鍵盤 輸入鍵|數字鍵盤 +|左 Shift|,|上一頁"],
])("keys have their names in %s", async (language, labels) => {
  languageChoice.value = language;
  await textsLoaded();
  expect(CODES.map(keyLabel).join("|")).toBe(labels);
  const defaults = Object.values(DEFAULT_BINDINGS).flat().map(keyLabel).join();
  expect(/Space|Enter|Num/.test(defaults)).toBe(language === "en");
});
