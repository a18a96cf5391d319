import { storedSetting } from "../../play/settings/stored.ts";
import { COLOURS_CHANGED, type Looks, LOOKS_CHOSEN, type Theme, THEMES } from "./looks.ts";

/** The sheet of every colour but the light and dark themes', filled in by the build. */
declare const THEME_STYLES: string;

const root = document.documentElement;
const wantsDark = matchMedia("(prefers-color-scheme: dark)");
const wantsContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");

let looks: Partial<Looks>;
let sheet: HTMLLinkElement | undefined;
let sheetSettled = false;

function resolve(choice: Theme = "auto"): Theme {
  if (choice !== "auto" && THEMES.includes(choice)) return choice;
  return wantsContrast.matches ? "contrast" : wantsDark.matches ? "dark" : "light";
}

function settle(): void {
  sheetSettled = true;
  show();
}

function loadSheet(): void {
  if (sheet) return;
  const link = { rel: "stylesheet", href: THEME_STYLES, blocking: "render" };
  sheet = Object.assign(document.createElement("link"), link, { onload: settle, onerror: settle });
  document.head.append(sheet);
}

function show(): void {
  const { head, body } = looks;
  const theme = resolve(looks.theme);
  if (!sheetSettled && (head || body || !/light|dark/.test(theme))) return loadSheet();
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
  looks = { theme, head, body } as Looks;
  show();
}

/** Shows the player's theme and colours, and follows the system, the settings and other tabs. */
export function keepLooksShown(): void {
  showStored();
  wantsDark.onchange = wantsContrast.onchange = show;
  addEventListener("storage", ({ key }) => /\.(theme|head|body)$/.test(key!) && showStored());
  addEventListener(LOOKS_CHOSEN, (event) => {
    looks = (event as CustomEvent<Looks>).detail;
    show();
  });
}
