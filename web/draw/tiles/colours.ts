import { Cell } from "../../../core-as/abi/cell.ts";
import type { Palette } from "../palette.ts";

/** 1 to 5 are the campaign's worlds. 0 is for Remix and custom levels. */
export type Look = number;

export interface TileColours {
  readonly field: string;
  readonly fieldAlt: string;
  readonly wall: string;
  /** The line round a wall's top, and the pattern on it. */
  readonly trim: string;
  /** For things that come in pairs. Shapes or digits say the same. */
  readonly hues: readonly string[];
  /** What shows on any of the hues, on wood and on metal. */
  readonly onHue: string;
  readonly wood: string;
  readonly metal: string;
  /** What a moult leaves. */
  readonly skin: string;
  readonly poison: string;
  readonly night: string;
  /** The same palette, with the mirrored snake's colours. */
  readonly twin: Palette;
}

/** By look: toy bricks, a garden, ruins, ice, a circuit and embers. Each is field, its other square, wall, trim. */
const SCENERY: Readonly<Partial<Record<string, readonly string[]>>> = {
  light: [
    "#e6f0fa #dce9f6 #5b7fc7 #8aa8e3",
    "#dcedc8 #d3e7bc #3f7d4a #6aa862",
    "#f7e9c9 #f1dfb8 #bd8348 #e0b075",
    "#eaf6fb #dff0f8 #4f9cc4 #b5e3f6",
    "#efebfc #e7e1f9 #3b2d7d #ff7ad9",
    "#f5e4dc #efd9cf #54424a #f58a4b",
  ],
  dark: [
    "#172338 #1a283f #4a66a8 #7391d6",
    "#16302f #193635 #37744f #5aa06b",
    "#2e261c #342b20 #94693c #c4965d",
    "#132836 #162e3e #3f7fa6 #94d2ee",
    "#130f2b #181335 #40308f #ff6ad5",
    "#241a1c #2a1e20 #65505a #ff8c4a",
  ],
};

const DEEP_HUES = "#1f62d6 #c4560a #a32bb5 #0a7f86 #c2257d #5b7a12 #6741d9 #85552b #c92a2a";
const BRIGHT_HUES = "#74b4ff #ffa04d #e599f7 #45dcd0 #ff93cd #c0eb75 #b197fc #dcae7c #ff7d73";

function coloursFor(palette: Palette, look: Look): TileColours {
  const { theme = "light" } = document.documentElement.dataset;
  const [field, fieldAlt, wall, trim] = SCENERY[theme]?.[look].split(" ") ??
    [palette.field, palette.fieldAlt, palette.wall, palette.own("line")];
  const isDark = theme === "dark" || theme === "contrast";
  const inOneInk = theme === "lcd";
  const hues = (isDark ? BRIGHT_HUES : DEEP_HUES).split(" ")
    .map((hue) => inOneInk ? palette.ink : hue);
  const tone = (light: string, dark: string): string =>
    inOneInk ? palette.bomb : isDark ? dark : light;
  const twin = tone("#6f5bd6", "#b6a4ff");
  return {
    field,
    fieldAlt,
    wall,
    trim,
    hues,
    onHue: inOneInk ? palette.eye : isDark ? "#10181f" : "#fff",
    wood: tone("#a8692c", "#d9a066"),
    metal: tone("#4b5668", "#b3bfd6"),
    skin: tone("#76743a", "#c9c583"),
    poison: tone("#7a2fb8", "#c58bff"),
    night: inOneInk ? palette.ink : theme === "contrast" ? "#2b2b2b" : "#070b14",
    twin: {
      ...palette,
      snakeHead: twin,
      snakeBody: twin,
      snakeShade: inOneInk ? palette.snakeShade : tone("#43349a", "#6f5bd6"),
    },
  };
}

const known = new WeakMap<Palette, TileColours[]>();

/** The light and dark themes give each look its own colours. The others keep theirs. */
export function coloursOf(palette: Palette, look: Look): TileColours {
  if (!known.has(palette)) known.set(palette, []);
  return known.get(palette)![look] ??= coloursFor(palette, look);
}

/** One colour for a tile that is too small to draw, as on a map. */
export function tileColour(palette: Palette, cell: number, look: Look = 0): string {
  const colours = coloursOf(palette, look);
  if (cell === Cell.Free) return colours.field;
  if (cell === Cell.Wall || cell >= Cell.Moulted) return colours.wall;
  if (cell === Cell.Food) return palette.food;
  if (cell === Cell.Exit) return palette.accent;
  if (cell === Cell.Crate || cell === Cell.Crumbling) return colours.wood;
  if (cell === Cell.ShutGate || cell === Cell.OpenGate) return colours.metal;
  if (cell >= Cell.Portal1) return colours.hues[(cell - Cell.Portal1) % colours.hues.length];
  if (cell >= Cell.KeyA) return colours.hues[(cell - Cell.KeyA) % (Cell.DoorA - Cell.KeyA)];
  return colours.trim;
}
