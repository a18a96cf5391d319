function ancestorsOf(element: HTMLElement): HTMLElement[] {
  const parent = element.parentElement;
  return parent && !element.matches("main") ? [parent, ...ancestorsOf(parent)] : [];
}

function isUsable(element: HTMLElement): boolean {
  return !element.matches(":disabled, [inert], [inert] *") && element.getClientRects().length > 0;
}

/** Focuses a container that may not be focusable otherwise. It is no control, so it shows no ring. */
function focusContainer(container: HTMLElement): void {
  if (!container.hasAttribute("tabindex")) {
    container.tabIndex = -1;
    container.style.outline = "none";
  }
  container.focus({ preventScroll: true });
}

/**
 * When the focused element is removed or disabled, the focus falls to the nearest container that
 * survives, or to the next screen. Left alone it would fall to the body, and Tab would start over.
 */
export function keepFocus(): void {
  /** The element last focused, and its containers as they were then. */
  let trail: HTMLElement[] = [];

  function rescue(): void {
    const [focused, ...containers] = trail;
    const active = document.activeElement;
    const isLost = active === document.body || active?.matches(":disabled, [inert] *");
    // A page that embeds the game keeps its own focus.
    if (!focused || !isLost || !document.hasFocus()) return;
    // The player has clicked away from it.
    if (isUsable(focused)) return void (trail = []);
    const heir = [...containers, ...document.querySelectorAll("main")].find(isUsable);
    if (heir) focusContainer(heir);
  }

  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) trail = [target, ...ancestorsOf(target)];
  });
  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "inert", "hidden"],
  });
}
