import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { HEADINGS } from "../../../engine/binding/inputs.ts";
import { LEVEL_LIMITS, LEVEL_RANGES, LEVEL_TWISTS } from "../../../engine/binding/tiles/level.ts";
import { Icon } from "../../../ui/parts/icon.tsx";
import { Segmented } from "../../../ui/parts/segmented.tsx";
import { uiTexts } from "../../../ui/texts.ts";
import { twistTexts } from "../../../ui/twists/texts.ts";
import { SYMMETRY_ICONS } from "../icons.ts";
import type { Draft } from "../model/draft.ts";
import { flipMap, resizeMap } from "../model/whole_map.ts";
import { editorTexts } from "../texts.ts";
import { NameField, NumberField } from "./fields.tsx";

const SIDES = { min: LEVEL_LIMITS.leastSide, max: LEVEL_LIMITS.mostSide };
const FIGURES = Object.keys(LEVEL_RANGES) as (keyof typeof LEVEL_RANGES)[];

/** In the order of their names: corners and the middle. */
const ANCHORS = [[0, 0], [1, 0], [0.5, 0.5], [0, 1], [1, 1]].map(([x, y]) => ({ x, y }));

interface SettingsProps {
  draft: Draft;
  /** The map itself has changed, which a dialog would hide. */
  onMapChange?(): void;
}

function MapSettings({ draft, onMapChange }: SettingsProps): VNode {
  const texts = editorTexts.value;
  void draft.revision.value;
  const { width, height } = draft.grid;
  const [size, setSize] = useState({ width, height });
  useLayoutEffect(() => setSize({ width, height }), [width, height]);
  const isPending = size.width !== width || size.height !== height;
  const [anchor, setAnchor] = useState(0);

  function change(apply: () => void): (event: Event) => void {
    return (event) => {
      event.preventDefault();
      apply();
      onMapChange?.();
    };
  }

  return (
    <form onSubmit={change(() => resizeMap(draft, size, ANCHORS[anchor]))}>
      <h3>{texts.map}</h3>
      {(["width", "height"] as const).map((side) => (
        <NumberField
          key={side}
          label={texts[side]}
          value={size[side]}
          range={SIDES}
          onChange={(cells) => setSize({ ...size, [side]: cells })}
        />
      ))}
      <label>
        {texts.anchor}
        <select value={anchor} onChange={({ currentTarget }) => setAnchor(+currentTarget.value)}>
          {texts.anchors.map((name, place) => <option key={place} value={place}>{name}</option>)}
        </select>
      </label>
      <button type="submit" class={isPending ? "button primary" : "button"}>{texts.resize}</button>
      <button type="button" class="button" onClick={change(() => flipMap(draft, { x: true }))}>
        <Icon path={SYMMETRY_ICONS.leftRight} /> {texts.flipAcross}
      </button>
      <button type="button" class="button" onClick={change(() => flipMap(draft, { y: true }))}>
        <Icon path={SYMMETRY_ICONS.topBottom} /> {texts.flipDown}
      </button>
    </form>
  );
}

function Twists({ draft }: SettingsProps): VNode {
  const words = twistTexts.value;
  void draft.revision.value;
  const chosen = draft.header.twists.split(",");
  function toggle(twist: string): void {
    const twists = LEVEL_TWISTS.filter((each) => chosen.includes(each) !== (each === twist));
    draft.setField("twists", twists.join());
  }
  return (
    <section>
      <h3>{words.label}</h3>
      {LEVEL_TWISTS.map((twist) => (
        <label key={twist} class="twist-row">
          <input type="checkbox" checked={chosen.includes(twist)} onChange={() => toggle(twist)} />
          {words.values[twist]}
          <small>{words.hints[twist]}</small>
        </label>
      ))}
    </section>
  );
}

/** The header's fields, and changes to the whole map. */
export function LevelSettings(props: SettingsProps): VNode {
  const texts = editorTexts.value;
  const { draft } = props;
  void draft.revision.value;
  const { header } = draft;
  return (
    <div class="level-settings">
      <section>
        {(["name", "author"] as const).map((key) => (
          <NameField
            key={key}
            label={texts.fields[key]}
            value={header[key]}
            onChange={(name) => draft.setField(key, name, true)}
          />
        ))}
      </section>
      <MapSettings {...props} />
      <section>
        <h3>{texts.rules}</h3>
        <div>
          {texts.fields.heading}
          <Segmented
            label={texts.fields.heading}
            segments={HEADINGS.map((heading) => ({
              label: uiTexts.value.actions[heading],
              chosen: heading === header.heading,
              choose: () => draft.setField("heading", heading),
            }))}
          />
        </div>
        {FIGURES.map((key) => (
          <NumberField
            key={key}
            label={texts.fields[key]}
            value={header[key]}
            range={LEVEL_RANGES[key]}
            onChange={(value) => draft.setField(key, value, true)}
          />
        ))}
      </section>
      <Twists draft={draft} />
    </div>
  );
}
