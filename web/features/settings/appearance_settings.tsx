import { effect, type Signal } from "@preact/signals";
import type { VNode } from "preact";
import { choiceSetting } from "../../ui/setting.ts";
import {
  type Appearance,
  APPEARANCE_CHOSEN,
  type Paint,
  PAINTS,
  type Theme,
  THEMES,
} from "../../ui/themes/appearance.ts";
import { Group } from "./rows.tsx";
import { settingTexts } from "./texts.ts";

const theme = choiceSetting("theme", THEMES);
const head = choiceSetting("head", PAINTS);
const body = choiceSetting("body", PAINTS);

effect(() => {
  const detail: Appearance = { theme: theme.value, head: head.value, body: body.value };
  dispatchEvent(new CustomEvent(APPEARANCE_CHOSEN, { detail }));
});

/** A corner of a board in a theme's colours. The chosen theme's wears the player's own. */
function Scene({ theme }: { theme: Theme }): VNode {
  return (
    <svg data-theme={theme} viewBox="0 0 96 52" aria-hidden="true">
      <path class="scene-body" d="M15 37H32V16H49V33H58" />
      <circle class="scene-head" cx="61" cy="33" r="8" />
      <path class="scene-eyes" d="M62 29.5h.1M62 36.5h.1" />
      <path class="scene-pupils" d="M63 29.5h.1M63 36.5h.1" />
      <circle class="scene-food" cx="81" cy="18" r="5.5" />
    </svg>
  );
}

function ThemeRow(): VNode {
  const texts = settingTexts.value;
  return (
    <div class="samples" role="group" aria-label={texts.theme}>
      {THEMES.map((each) => (
        <button
          key={each}
          type="button"
          class="sample"
          aria-pressed={theme.value === each}
          onClick={() => theme.value = each}
        >
          <span>
            <Scene theme={each === "auto" ? "light" : each} />
            {each === "auto" && <Scene theme="dark" />}
          </span>
          {texts.themes[each]}
        </button>
      ))}
    </div>
  );
}

function PaintRow({ label, setting }: { label: string; setting: Signal<Paint> }): VNode {
  const { paints } = settingTexts.value;
  return (
    <div class="option">
      <span aria-hidden="true">{label} · {paints[setting.value]}</span>
      <div class="paints" role="group" aria-label={label}>
        {PAINTS.map((paint) => (
          <button
            key={paint}
            type="button"
            class="paint"
            style={{ "--paint": `var(--paint-${paint})` }}
            title={paints[paint]}
            aria-label={paints[paint]}
            aria-pressed={setting.value === paint}
            onClick={() => setting.value = paint}
          />
        ))}
      </div>
    </div>
  );
}

export function AppearanceSettings(): VNode {
  const texts = settingTexts.value;
  return (
    <Group title={texts.looks}>
      <ThemeRow />
      <PaintRow label={texts.head} setting={head} />
      <PaintRow label={texts.body} setting={body} />
      <small>{theme.value === "lcd" ? texts.oneColour : texts.ownColours}</small>
    </Group>
  );
}
