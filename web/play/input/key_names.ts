import { setting } from "../settings/setting.ts";

interface LayoutSource {
  keyboard?: { getLayoutMap?(): Promise<Map<string, string>> };
}

/** What is printed on the keys of this keyboard, as far as is known. */
const printed = setting<Record<string, string>>("key-letters", {});

const ARROWS: Record<string, string> = { Up: "↑", Down: "↓", Left: "←", Right: "→" };

function learn(code: string, key: string): void {
  const letter = key.toUpperCase();
  if (letter.length !== 1 || letter === " " || /^(Numpad|Digit)/.test(code)) return;
  if (keyName(code) !== letter) printed.value = { ...printed.value, [code]: letter };
}

/** Asks for the layout where the browser tells, and otherwise learns it from the keys pressed. */
export function learnKeyNames(): void {
  (navigator as LayoutSource).keyboard?.getLayoutMap?.().then(
    (layout) => {
      for (const [code, key] of layout) if (!printed.value[code]) learn(code, key);
    },
    // Refused inside another site's frame; presses still teach it.
    () => {},
  );
  addEventListener("keydown", ({ code, key, shiftKey, altKey }) => {
    if (code && !shiftKey && !altKey) learn(code, key);
  });
}

export function keyName(code: string): string {
  const letter = printed.value[code];
  if (typeof letter === "string") return letter;
  if (code.startsWith("Arrow")) return ARROWS[code.slice("Arrow".length)];
  return code
    .replace(/^Key|^Digit/, "")
    .replace("Numpad", "Num ")
    .replace(/^Shift(.).+/, "$1 Shift");
}
