import { effect, type Signal, signal } from "@preact/signals";
import { SETTING_PREFIX, storedSetting } from "./stored_setting.ts";

/** A value that lasts across visits where storage allows, and follows changes made in other tabs. */
export function setting<Value>(
  name: string,
  initial: Value,
  isValid: (value: unknown) => boolean = (value) => typeof value === typeof initial,
): Signal<Value> {
  const key = SETTING_PREFIX + name;
  const read = (): Value => {
    const value = storedSetting(name);
    return value !== undefined && value !== null && isValid(value) ? value as Value : initial;
  };
  let saved = read();
  const current = signal(saved);
  effect(() => {
    if (current.value === saved) return;
    saved = current.value;
    try {
      localStorage.setItem(key, JSON.stringify(saved));
    } catch {
      // Blocked or full: the setting holds for this visit.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) current.value = saved = read();
  });
  return current;
}

/** A setting that is one of a few values, the first by default. */
export function choiceSetting<Value>(name: string, values: readonly Value[]): Signal<Value> {
  return setting(name, values[0], (value) => values.includes(value as Value));
}
