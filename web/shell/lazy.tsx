import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { Problem } from "./problem.tsx";
import { textsLoaded } from "./texts/section.ts";

/** The style sheet of everything that can wait until a game is ready, filled in by the build. */
declare const LATER_STYLES: string;

let stylesLoaded: Promise<unknown> | undefined;

function loadLaterStyles(): Promise<unknown> {
  return stylesLoaded ??= new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: LATER_STYLES, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

/** A component whose code, texts and styles load when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  let loading: Promise<unknown> | undefined;

  async function fetchAll(): Promise<void> {
    try {
      const [component] = await Promise.all([load(), loadLaterStyles()]);
      await textsLoaded();
      loaded.value = component;
    } catch (error) {
      loaded.value = () => <Problem error={error} />;
    }
  }

  return function Lazy(props) {
    loading ??= fetchAll();
    const Component = loaded.value;
    return Component ? <Component {...props} /> : null;
  };
}
