// Choosing an option opens the screen anew, which would lose a keyboard's place.

import { useLayoutEffect } from "preact/hooks";

let focusedPlace = -1;

function optionButtons(): HTMLElement[] {
  return [
    ...document.querySelectorAll<HTMLElement>(".lobby .options button, .party-options button"),
  ];
}

/** Call it just before the screen is opened anew. */
export function keepOptionFocus(): void {
  focusedPlace = optionButtons().findIndex((button) =>
    button.matches(":focus-visible, [data-gamepad] :focus")
  );
}

export function useKeptOptionFocus(): void {
  useLayoutEffect(() => {
    optionButtons()[focusedPlace]?.focus();
    focusedPlace = -1;
  }, []);
}
