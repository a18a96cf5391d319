// Pictures are drawn only as they come near the screen, and one at a time.

/** How far from the screen a picture is drawn, so that scrolling finds it ready. */
const AHEAD = "50%";

/** Settles once an element is near the screen, which is never before the page's first paint. */
export function comesNear(element: Element, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) resolve();
    }, { rootMargin: AHEAD });
    observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());
  });
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** One picture a task, so that a tap on a slow device waits for one at most. */
export function takeTurn(draw: () => void | Promise<void>): void {
  // Without a network a frame stays empty, and its link still works.
  lastTurn = lastTurn.then(() => new Promise((next) => setTimeout(next))).then(draw)
    .catch(console.warn);
}
