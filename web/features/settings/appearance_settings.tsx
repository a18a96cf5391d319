import { effect, type Signal } from "@preact/signals";
import type { VNode } from "preact";
import { resolutionChoice, RESOLUTIONS } from "../../ui/game/resolution.ts";
import { choiceSetting } from "../../ui/setting.ts";
import {
  type Appearance,
  APPEARANCE_CHOSEN,
  type Paint,
  PAINTS,
  type Theme,
  THEMES,
} from "../../ui/themes/appearance.ts";
import { Group, SettingRow } from "./rows.tsx";
import { settingTexts } from "./texts.ts";

const theme = choiceSetting("theme", THEMES);
const head = choiceSetting("head", PAINTS);
const body = choiceSetting("body", PAINTS);

effect(() => {
  const detail: Appearance = { theme: theme.value, head: head.value, body: body.value };
  dispatchEvent(new CustomEvent(APPEARANCE_CHOSEN, { detail }));
});

/** A corner of a board in a theme's colours. The chosen theme's wears the player's own. */
function ThemeSample({ theme }: { theme: Theme }): VNode {
  return (
    <svg data-theme={theme} viewBox="0 0 96 52" aria-hidden="true">
      <path d="M15 37H32V16H49V33H58" fill="none" stroke="var(--snake-body)" stroke-width="11" />
      <circle cx="61" cy="33" r="8" fill="var(--snake-head)" />
      <path d="M62 29.5h.1M62 36.5h.1" stroke="var(--eye)" stroke-width="5.5" />
      <path d="M63 29.5h.1M63 36.5h.1" stroke="var(--pupil)" stroke-width="3" />
      <circle cx="81" cy="18" r="5.5" fill="var(--food)" />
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
            <ThemeSample theme={each === "auto" ? "light" : each} />
            {each === "auto" && <ThemeSample theme="dark" />}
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
      <SettingRow
        label={texts.resolution}
        note={texts.resolutionNote}
        setting={resolutionChoice}
        values={RESOLUTIONS}
        labelOf={(value) => texts.resolutions[value]}
      />
    </Group>
  );
}
