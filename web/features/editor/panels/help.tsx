import type { VNode } from "preact";
import { uiTexts } from "../../../ui/texts.ts";
import { TOOLS } from "../editor.ts";
import { KEYS, TOOL_KEYS } from "../shortcuts.ts";
import { editorTexts } from "../texts.ts";
import { PALETTE } from "../tiles.ts";
import { TileSample } from "./kit.tsx";

export function Help(): VNode {
  const texts = editorTexts.value;
  const { help } = texts;
  const { keys, keyNames: { Space, Delete, Escape } } = uiTexts.value;
  const rows: [string, ...string[]][] = [
    [help.play, KEYS.play.toUpperCase()],
    [texts.check, KEYS.check.toUpperCase()],
    [help.cursor, "← ↑ → ↓"],
    [help.draw, Space],
    [help.erase, Delete],
    [help.giveUp, Escape],
    [help.pan, "Ctrl ← ↑ → ↓"],
    [help.zoom, "+", "−", "0"],
    [help.tile, "[", "]"],
    [texts.undo, "Ctrl Z"],
    [texts.redo, "Ctrl Y"],
    [help.save, "Ctrl S"],
    [help.mirror, KEYS.mirror.toUpperCase()],
    ...TOOLS.map((tool): [string, string] => [texts.tools[tool][0], TOOL_KEYS[tool].toUpperCase()]),
  ];
  return (
    <div class="editor-help" tabIndex={0}>
      {help.paragraphs.map((paragraph) => <p key={paragraph}>{paragraph}</p>)}
      <h3>{texts.tilesLabel}</h3>
      {PALETTE.map((symbol) => (
        <div key={symbol}>
          <TileSample symbol={symbol} />
          <p>
            <strong>{texts.tiles[symbol][0]}</strong> {texts.tiles[symbol][1]}
          </p>
          <code>{symbol}</code>
        </div>
      ))}
      <h3>{keys}</h3>
      {rows.map(([name, ...labels]) => (
        <div key={name}>
          <p>{name}</p>
          {labels.map((label) => <kbd key={label}>{label}</kbd>)}
        </div>
      ))}
    </div>
  );
}
