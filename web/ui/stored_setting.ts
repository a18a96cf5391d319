// Free of imports, for the script that runs before the page is drawn.

/** Each setting has a key of its own, so that a damaged one costs no other. The number is the format. */
export const SETTING_PREFIX = "coil.1.";

/** Undefined if it is missing or damaged, or storage is blocked. */
export function storedSetting(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(SETTING_PREFIX + name) ?? "");
  } catch {
    return undefined;
  }
}
