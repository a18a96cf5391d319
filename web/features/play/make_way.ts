const GAP_PX = 8;

/** Until `signal` aborts, tells the styles how far to shrink the board to clear a panel below it. */
export function makeWayFor(panel: HTMLElement, board: HTMLElement, signal: AbortSignal): void {
  const observer = new ResizeObserver(() => {
    const isInTheWay = panel.offsetHeight > 0 &&
      panel.offsetLeft < board.offsetLeft + board.offsetWidth;
    const clearPx = panel.offsetTop - GAP_PX - board.offsetTop;
    const scale = isInTheWay ? Math.min(1, clearPx / board.offsetHeight) : 1;
    board.style.setProperty("--clear-scale", String(scale));
  });
  for (const element of [panel, board, board.parentElement!]) observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
