import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Keeps what the reader has scrolled to in its place when rows arrive above it. Safari would not. */
export function useSteadyRows(body: RefObject<HTMLElement | null>): void {
  const topOf = (row: Element): number => row.getBoundingClientRect().top;
  // Measured while rendering, which is before the rows change.
  const rows = [...body.current?.children ?? []];
  const isScrolledInto = rows.length > 0 && topOf(rows[0]) < 0;
  const anchors = (isScrolledInto ? rows : []).map((row) => ({ row, top: topOf(row) }))
    .filter(({ top }) => top >= 0);
  useLayoutEffect(() => {
    const anchor = anchors.find(({ row }) => row.isConnected);
    if (anchor) scrollBy(0, topOf(anchor.row) - anchor.top);
  });
}
