import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { readPalette } from "../../../draw/palette.ts";
import { paletteChanges } from "../../../ui/media.ts";
import { Icon } from "../../../ui/parts/icon.tsx";
import { type Editor, TOOLS } from "../editor.ts";
import { SYMMETRY_ICONS, TOOL_ICONS } from "../icons.ts";
import { pictureOf } from "../map/tile_pictures.ts";
import { KEYS, nextSymmetry, TOOL_KEYS } from "../shortcuts.ts";
import { editorTexts } from "../texts.ts";
import { PALETTE } from "../tiles.ts";

const SAMPLE_PIXELS = 64;

export const withKey = (label: string, key: string): string => `${label} (${key.toUpperCase()})`;

/** Images, because each canvas on the page adds to the cost of every frame. */
const samples = computed(() => {
  void paletteChanges.value;
  const palette = readPalette(document.documentElement);
  return new Map(
    PALETTE.map((symbol) => [symbol, pictureOf(symbol, SAMPLE_PIXELS, palette).toDataURL()]),
  );
});

export function TileSample({ symbol }: { symbol: string }): VNode {
  return <img class="tile-sample" src={samples.value.get(symbol)} alt="" />;
}

function Tools({ editor }: { editor: Editor }): VNode {
  const texts = editorTexts.value;
  const symmetry = editor.symmetry.value;
  const mirror = texts.symmetries[symmetry];
  return (
    <div class="editor-tools">
      <div role="radiogroup" aria-label={texts.toolsLabel}>
        {TOOLS.map((tool) => (
          <label key={tool} title={withKey(texts.tools[tool][0], TOOL_KEYS[tool])}>
            <input
              type="radio"
              name="tool"
              checked={editor.tool.value === tool}
              onChange={() =>
                editor.chooseTool(tool)}
            />
            <span class="choice">
              <Icon path={TOOL_ICONS[tool]} />
              <span>{texts.tools[tool][0]}</span>
            </span>
          </label>
        ))}
      </div>
      <button
        type="button"
        class="choice"
        title={withKey(mirror, KEYS.mirror)}
        data-on={symmetry !== "none"}
        onClick={() => nextSymmetry(editor)}
      >
        <Icon path={SYMMETRY_ICONS[symmetry]} />
        <span aria-live="polite">{mirror}</span>
      </button>
    </div>
  );
}

function Tiles({ editor }: { editor: Editor }): VNode {
  const texts = editorTexts.value;
  const list = useRef<HTMLDivElement>(null);
  const chosen = editor.symbol.value;
  useLayoutEffect(() => {
    list.current!.querySelector(":checked")!.scrollIntoView({
      block: "nearest",
      inline: "nearest",
    });
  }, [chosen]);
  return (
    <div class="editor-tiles" ref={list} role="radiogroup" aria-label={texts.tilesLabel}>
      {PALETTE.map((symbol) => (
        <label key={symbol} title={texts.tiles[symbol].join(" · ")}>
          <input
            type="radio"
            name="tile"
            checked={chosen === symbol}
            // A click on the tile that is chosen already must still put the eraser down.
            onClick={() => editor.chooseTile(symbol)}
          />
          <span class="choice">
            <TileSample symbol={symbol} />
            <span>{texts.tiles[symbol][0]}</span>
          </span>
        </label>
      ))}
    </div>
  );
}

export function Kit({ editor }: { editor: Editor }): VNode {
  return (
    <div class="editor-kit">
      <Tools editor={editor} />
      <Tiles editor={editor} />
    </div>
  );
}
