import { storedSetting } from "../stored_setting.ts";
import {
  type Appearance,
  APPEARANCE_CHOSEN,
  COLOURS_CHANGED,
  type Theme,
  THEMES,
} from "./appearance.ts";

const root = document.documentElement;
const wantsDark = matchMedia("(prefers-color-scheme: dark)");
const wantsContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");

let chosen: Partial<Appearance>;

function resolve(choice: Theme = "auto"): Theme {
  if (choice !== "auto" && THEMES.includes(choice)) return choice;
  return wantsContrast.matches ? "contrast" : wantsDark.matches ? "dark" : "light";
}

function show(): void {
  const { head, body } = chosen;
  const theme = resolve(chosen.theme);
  root.dataset.theme = theme;
  // A name that is no paint's leaves the property invalid, and the theme's own colour holds.
  for (const [part, paint] of Object.entries({ head, body, shade: `${body}-shade` })) {
    root.style.setProperty(`--chosen-${part}`, `var(--paint-${paint})`);
  }
  document.querySelector<HTMLMetaElement>("[name=theme-color]")!.content = getComputedStyle(root)
    .getPropertyValue("--page");
  dispatchEvent(new Event(COLOURS_CHANGED));
}

function showStored(): void {
  const [theme, head, body] = ["theme", "head", "body"].map(storedSetting);
  chosen = { theme, head, body } as Appearance;
  show();
}

/** Shows the player's theme and colours, and follows the system, the settings and other tabs. */
export function keepAppearanceShown(): void {
  showStored();
  wantsDark.onchange = wantsContrast.onchange = show;
  addEventListener("storage", ({ key }) => /\.(theme|head|body)$/.test(key!) && showStored());
  addEventListener(APPEARANCE_CHOSEN, (event) => {
    chosen = (event as CustomEvent<Appearance>).detail;
    show();
  });
}
