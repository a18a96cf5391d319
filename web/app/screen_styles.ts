/** The file beside the page's scripts that has every `screen.css`, filled in by the build. */
declare const SCREEN_STYLES: string;

let loading: Promise<unknown> | undefined;

export function loadScreenStyles(): Promise<unknown> {
  return loading ??= new Promise((onload, reject) => {
    const href = new URL(SCREEN_STYLES, import.meta.url).href;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload });
    link.onerror = () => {
      link.remove();
      loading = undefined;
      reject(new Error(`${href} did not load`));
    };
    document.head.append(link);
  });
}
