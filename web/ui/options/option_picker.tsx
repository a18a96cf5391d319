import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Options } from "../../engine/binding/options.ts";
import { includesOptions, isCasual, menuRows } from "../../engine/menu.ts";
import { checkSetup, type Setup } from "../../engine/setup.ts";
import { isRanked } from "../../scores/ranking.ts";
import type { PickerProps, View } from "../game/view.ts";
import { type Segment, Segmented } from "../parts/segmented.tsx";
import { uiTexts } from "../texts.ts";
import { CustomOptions } from "./custom_options.tsx";
import { choiceLabel } from "./option_words.ts";

type OptionPickerProps = PickerProps & { view: View };

/** A game's menu: its own, or else one derived from the catalog. */
export function OptionPicker(props: OptionPickerProps): VNode {
  const Picker = props.view.Picker ?? CatalogMenu;
  return <Picker {...props} />;
}

function CatalogMenu({ setup, view, onChange, scores = [], menuOnly }: OptionPickerProps): VNode {
  const [typing, setTyping] = useState(false);
  const texts = view.texts.value;
  const isCleared = (choice: Options): boolean =>
    scores.some((each) =>
      isRanked(each) && includesOptions(each.options, choice) &&
      view.isCleared?.(each.options, each.score)
    );
  const withChoice = (choice: Options): Setup =>
    checkSetup(setup.mode, { ...setup.options, ...choice });

  const rows = menuRows(setup.mode).map((row) => {
    const segments = row.choices.map((choice, place): Segment => ({
      label: (
        <>
          {choiceLabel(texts, row, place)}
          {isCleared(choice) && (
            <span class="cleared" role="img" aria-label={uiTexts.value.cleared} />
          )}
        </>
      ),
      chosen: includesOptions(setup.options, choice),
      choose: () => onChange(withChoice(choice)),
    }));
    if (row.name === "preset" && !menuOnly) {
      const chosen = !segments.some((segment) => segment.chosen);
      segments.push({ label: uiTexts.value.custom, chosen, choose: () => setTyping(true) });
    }
    const { label } = texts.options[row.name];
    const Row = !menuOnly && view.optionRows?.[row.name];
    const offered = menuOnly
      ? segments.filter((_, place) => !isCasual(withChoice(row.choices[place])))
      : segments;
    return (
      <div class="option" key={row.name}>
        <span aria-hidden="true">{label}</span>
        {Row
          ? (
            <Row
              name={row.name}
              setup={setup}
              texts={texts}
              choose={(value) => onChange(withChoice({ [row.name]: value }))}
            />
          )
          : <Segmented label={label} segments={offered} />}
      </div>
    );
  });

  return (
    <div class="options" data-crowded={rows.length > 3}>
      {rows}
      {typing && (
        <CustomOptions
          setup={setup}
          texts={texts}
          onChange={onChange}
          onClose={() => setTyping(false)}
        />
      )}
    </div>
  );
}
