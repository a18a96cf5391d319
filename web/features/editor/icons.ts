import { ICONS } from "../../ui/parts/icon.tsx";
import type { Tool } from "./editor.ts";
import type { Symmetry } from "./model/mirrors.ts";

export const TOOL_ICONS: Record<Tool, string> = {
  paint: ICONS.rename,
  line: "M5 19L19 5",
  box: "M5 5h14v14H5z",
  block: "M5 5h14v14H5zM5 7h14M5 9h14M5 11h14M5 13h14M5 15h14M5 17h14",
  fill: "M8 3l9 9-7 7-7-7 6.5-6.5M3.5 12H17M20 16c-2.5 4 2.5 4 0 0",
  erase: "M9 19l-5-5L14 4l7 7-8 8zM9 9l7 7M13 19h7",
  pick: "M4 20l1-4 8-8 3 3-8 8zM11 6l7 7M14.5 9.5L19 5",
  move: "M12 3v18M3 12h18M10 5l2-2 2 2M10 19l2 2 2-2M5 10l-2 2 2 2M19 10l2 2-2 2",
};

export const SYMMETRY_ICONS: Record<Symmetry, string> = {
  none: "M12 3v3m0 4.5v3M12 18v3M8 8v8l-5-4z",
  leftRight: "M12 3v18M8 8v8l-5-4zM16 8v8l5-4z",
  topBottom: "M3 12h18M8 8h8l-4-5zM8 16h8l-4 5z",
  fourWays: "M12 3v18M3 12h18M6 6v.1M18 6v.1M6 18v.1M18 18v.1",
  halfTurn: "M4 11V4h7M20 13v7h-7M12 12v.1",
};

export const EDITOR_ICONS = {
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  duplicate: "M9 9h11v11H9zM5 15H4V4h11v1",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};
