/** A pinch can end a rounding error away from 1. */
const LEAST_ZOOM = 1.01;

/** Until `signal` aborts, tells the styles whether the page has been pinched larger. */
export function markZoom(signal: AbortSignal): void {
  function mark(): void {
    const zoomed = (visualViewport?.scale ?? 1) > LEAST_ZOOM;
    document.documentElement.toggleAttribute("data-zoomed", zoomed);
  }
  mark();
  visualViewport?.addEventListener("resize", mark, { signal });
}
