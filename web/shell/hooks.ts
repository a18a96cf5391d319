import { type ReadonlySignal, useComputed } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";

/** Runs `attach` with a signal that aborts when the component goes or `inputs` change. */
export function useLifetime(attach: (signal: AbortSignal) => void, inputs: unknown[]): void {
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    attach(lifetime.signal);
    return () => lifetime.abort();
  }, inputs);
}

/** The result of `load`, once there is one. The last result stays while a newer one loads. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
): { value?: Value; error?: unknown } {
  const [result, setResult] = useState({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then((value) => ({ value }), (error) => ({ error }))
      .then((outcome) => wanted && setResult(outcome));
    return () => void (wanted = false);
  }, inputs);
  return result;
}

/** Reads something that is no signal, such as a core's memory, again whenever `due` changes. */
export function useReading<Value>(
  due: ReadonlySignal<unknown>,
  read: () => Value,
): ReadonlySignal<Value> {
  return useComputed(() => {
    void due.value;
    return read();
  });
}

/** Names the tab after the screen. */
export function useTitle(title?: string): void {
  useLayoutEffect(() => void (document.title = title ? `${title} · Coil` : "Coil"), [title]);
}
