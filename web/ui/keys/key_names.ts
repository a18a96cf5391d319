import { setting } from "../setting.ts";
import { uiTexts } from "../texts.ts";

interface LayoutSource {
  keyboard?: { getLayoutMap?(): Promise<Map<string, string>> };
}

/** What is printed on the keys of this keyboard, as far as is known. */
const printed = setting<Record<string, string>>("key-letters", {});

/** As on a US keyboard, until this one is known. */
const SIGNS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  IntlBackslash: "<",
  IntlRo: "ろ",
  IntlYen: "¥",
  // What follows `Numpad` in a code.
  Add: "+",
  Subtract: "−",
  Multiply: "×",
  Divide: "÷",
  Decimal: ".",
};

function learn(code: string, key: string): void {
  const letter = key.toUpperCase();
  if (letter.length !== 1 || letter === " " || /^(Numpad|Digit)/.test(code)) return;
  if (signOnKey(code) !== letter) printed.value = { ...printed.value, [code]: letter };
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

/** The letter or sign on a key, if it has one. Other keys have names, which depend on the language. */
function signOnKey(code: string): string | undefined {
  const letter = printed.value[code];
  if (typeof letter === "string") return letter;
  return SIGNS[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1];
}

/** What is printed on a key, or its name in the player's language. */
export function keyLabel(code: string): string {
  const { keyNames, onNumpad, onLeft, onRight } = uiTexts.value;
  const named = signOnKey(code) ?? (keyNames as Record<string, string>)[code];
  if (named) return named;
  if (code.startsWith("Numpad")) return onNumpad(keyLabel(code.slice("Numpad".length)));
  const [, modifier, side] = /^(Shift|Control|Alt|Meta|OS)(Left|Right)$/.exec(code) ?? [];
  return modifier ? (side === "Left" ? onLeft : onRight)(keyLabel(modifier)) : code;
}
