/**
 * Files beside the page's scripts, filled in by the build. `all` has every `screen.css`, and a game's
 * own screen also has a file with just its own.
 */
declare const SCREEN_STYLES: Record<string, string>;

const loading = new Map<string, Promise<unknown>>();

export function loadScreenStyles(screen: string): Promise<unknown> {
  // A part must not come after the whole, whose order it would upset.
  const file = !loading.has(SCREEN_STYLES.all) && SCREEN_STYLES[screen] || SCREEN_STYLES.all;
  const loaded = loading.get(file) ?? new Promise((onload, reject) => {
    const href = new URL(file, import.meta.url).href;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload });
    link.onerror = () => {
      link.remove();
      loading.delete(file);
      reject(new Error(`${href} did not load`));
    };
    document.head.append(link);
  });
  loading.set(file, loaded);
  return loaded;
}
