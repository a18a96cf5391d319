/** Long enough for a browser that first asks where to save. */
const LINK_LIFE_MS = 10 * 60_000;

/** Saves a file as the browser saves any download. */
export function saveFile(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
