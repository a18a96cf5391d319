/** The colours that painters use. Each is a custom property in the style sheets, in kebab case. */
const COLOURS = [
  "field",
  "fieldAlt",
  "wall",
  "ink",
  "accent",
  "danger",
  "snakeHead",
  "snakeBody",
  "snakeShade",
  "snakeMark",
  "eye",
  "pupil",
  "food",
  "leaf",
  "bomb",
  "prize",
] as const;

export type Palette = Readonly<Record<(typeof COLOURS)[number] | "font", string>> & {
  /** Any other custom property, such as one that only one game has: `own("lander-flame")`. */
  own(name: string): string;
};

/** A colour of the core's, given as 0xRRGGBB. */
export function cssColour(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** The palette in force at an element. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const known = new Map<string, string>();
  function own(name: string): string {
    let value = known.get(name);
    if (value === undefined) known.set(name, value = style.getPropertyValue(`--${name}`).trim());
    return value;
  }
  const colours = COLOURS.map((name) => [name, own(name.replace(/[A-Z]/g, "-$&").toLowerCase())]);
  return { ...Object.fromEntries(colours), font: own("font"), own };
}
