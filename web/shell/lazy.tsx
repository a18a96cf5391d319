import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { download } from "./downloads.ts";
import { useLifetime, useLoaded } from "./hooks.ts";
import { textsLoaded } from "./texts/section.ts";

/** The style sheet of everything that can wait until a game is ready, filled in by the build. */
declare const LATER_STYLES: string;

let stylesLoaded: Promise<unknown> | undefined;

function loadLaterStyles(): Promise<unknown> {
  return stylesLoaded ??= new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: LATER_STYLES, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  }).catch((error) => {
    stylesLoaded = undefined;
    throw error;
  });
}

type Loader<Props> = () => Promise<FunctionComponent<Props>>;

/** `useDownload` runs the download each time that the component appears, and deals with a failure. */
function onDemand<Props extends object>(
  load: Loader<Props>,
  useDownload: (fetchAll: () => Promise<void>) => void,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);

  async function fetchAll(): Promise<void> {
    const [component] = await Promise.all([load(), loadLaterStyles()]);
    await textsLoaded();
    loaded.value = component;
  }

  return function Lazy(props) {
    useDownload(fetchAll);
    const Component = loaded.value;
    return Component ? <Component {...props} /> : null;
  };
}

/** A screen whose code, texts and styles load when it is first shown. It throws if they fail to. */
export function lazyScreen<Props extends object>(load: Loader<Props>): FunctionComponent<Props> {
  return onDemand(load, (fetchAll) => {
    const { error } = useLoaded(fetchAll, []);
    if (error) throw error;
  });
}

/** The same for a part of a screen, which goes on without it. */
export function lazy<Props extends object>(load: Loader<Props>): FunctionComponent<Props> {
  return onDemand(load, (fetchAll) => useLifetime((signal) => download(fetchAll, signal), []));
}
