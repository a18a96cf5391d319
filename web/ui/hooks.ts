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

const timesShown = new Map<string, number>();

/** Gives the root the class `shows-NAME` while a part shows: the oldest browsers have no `:has()`. */
export function useShown(name: string, shown = true): void {
  useLayoutEffect(() => {
    if (!shown) return;
    function count(change: number): void {
      const times = (timesShown.get(name) ?? 0) + change;
      timesShown.set(name, times);
      document.documentElement.classList.toggle(`shows-${name}`, times > 0);
    }
    count(1);
    return () => count(-1);
  }, [name, shown]);
}

/** Names the tab after the screen. */
export function useTitle(title?: string): void {
  useLayoutEffect(() => void (document.title = title ? `${title} · Coil` : "Coil"), [title]);
}
