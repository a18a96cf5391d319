export const THEMES = ["auto", "light", "dark", "contrast", "lcd", "original"] as const;
export type Theme = (typeof THEMES)[number];

/** "auto" leaves the colour to the theme. The others are in paints.css. */
export const PAINTS = [
  "auto",
  "red",
  "orange",
  "brown",
  "green",
  "teal",
  "blue",
  "violet",
  "pink",
  "plain",
] as const;
export type Paint = (typeof PAINTS)[number];

/** What the player has chosen. Each is a setting of that name. */
export interface Appearance {
  readonly theme: Theme;
  readonly head: Paint;
  readonly body: Paint;
}

/** Sent to the window by the settings, with the `Appearance` as its detail. */
export const APPEARANCE_CHOSEN = "coil:appearance";

/** Sent to the window once other colours are in force. */
export const COLOURS_CHANGED = "coil:colours";
