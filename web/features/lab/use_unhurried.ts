import type { ReadonlySignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { useLifetime } from "../../ui/hooks.ts";

const REST_MS = 150;

/** A signal's value, followed at once and then only a few times a second: each change costs a layout. */
export function useUnhurried<Value>(source: ReadonlySignal<Value>): Value {
  const [value, setValue] = useState(source.peek());
  useLifetime((signal) => {
    let rest: ReturnType<typeof setTimeout> | undefined;
    function show(): void {
      const shown = source.peek();
      setValue(shown);
      rest = setTimeout(() => source.peek() === shown ? rest = undefined : show(), REST_MS);
    }
    const stop = source.subscribe(() => rest === undefined && show());
    signal.addEventListener("abort", () => (stop(), clearTimeout(rest)));
  }, [source]);
  return value;
}
