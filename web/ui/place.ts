// The player's place on a screen is kept in its entry of the browser's history, so Back returns to it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLifetime } from "./hooks.ts";

function remember(key: string, value: unknown): void {
  history.replaceState({ ...history.state, [key]: value }, "");
}

/** Like `useState`, but it is as it was when the player comes back. Each `key` has a value of its own. */
export function useRemembered<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [, setValue] = useState<object>();
  return [history.state?.[key] ?? initial, (value) => {
    remember(key, value);
    setValue({});
  }];
}

/** Scrolls back to the link by which the player left, and focuses it, once the screen is `ready`. */
export function useReturnToLink(ready: boolean): void {
  const left = useRef<{ href: string; scrollY: number } | undefined>(history.state?.leftBy);

  useLifetime((signal) => {
    addEventListener("click", ({ target }) => {
      const link = (target as Element).closest("a");
      if (link) remember("leftBy", { href: link.href, scrollY });
    }, { signal, capture: true });
  }, []);

  useLayoutEffect(() => {
    if (!ready || !left.current) return;
    const { href, scrollY } = left.current;
    left.current = undefined;
    [...document.links].find((link) => link.href === href)?.focus({ preventScroll: true });
    scrollTo(0, scrollY);
  }, [ready]);
}
