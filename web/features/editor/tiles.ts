import { isPortal } from "./model/portals.ts";

/** The palette, in order. One entry stands for all the portals. */
export const PALETTE = [..."#.SE*x1o^>v<+-=|aAbBcC%"] as const;

export const PORTAL_ENTRY = "1";

export const entryOf = (symbol: string): string => isPortal(symbol) ? PORTAL_ENTRY : symbol;
