import type { Editor, Tool } from "./editor.ts";
import { ZOOM_STEP } from "./map/camera.ts";
import { SYMMETRIES, type Symmetry } from "./model/mirrors.ts";
import { entryOf, PALETTE } from "./tiles.ts";

/** By the letter typed. None is a tile's, as typing a tile's own character chooses it. */
export const TOOL_KEYS: Record<Tool, string> = {
  paint: "p",
  line: "l",
  box: "r",
  block: "k",
  fill: "f",
  erase: "d",
  pick: "i",
  move: "h",
};

export const KEYS = { play: "t", mirror: "m", check: "w", help: "?" };

export type Commands = Record<"play" | "check" | "help" | "saveFile", () => void>;

/** Where keys type, they are no shortcuts. */
export const TYPING = "dialog, textarea, select, input:not([type=radio], [type=checkbox])";

function next<Item>(items: readonly Item[], item: Item, step = 1): Item {
  return items[(items.indexOf(item) + step + items.length) % items.length];
}

export function nextSymmetry(editor: Editor): void {
  editor.chooseSymmetry(next(Object.keys(SYMMETRIES) as Symmetry[], editor.symmetry.peek()));
}

function zoom({ camera, cursor }: Editor, factor: number): void {
  camera.zoomBy(factor);
  if (cursor.value) camera.reveal(cursor.value);
}

function commandOf(
  editor: Editor,
  commands: Commands,
  event: KeyboardEvent,
): (() => void) | undefined {
  const { key, shiftKey } = event;
  const letter = key.toLowerCase();
  // On many keyboards # and | are typed with AltGr, which Windows reports as Ctrl and Alt.
  if ((event.ctrlKey && !event.altKey) || event.metaKey) {
    if (letter === "y" || (letter === "z" && shiftKey)) return () => editor.redo();
    return { z: () => editor.undo(), s: commands.saveFile }[letter];
  }
  const plain: Record<string, (() => void) | undefined> = {
    ...Object.fromEntries(
      Object.entries(TOOL_KEYS).map(([tool, key]) => [key, () => editor.chooseTool(tool as Tool)]),
    ),
    [KEYS.play]: event.repeat ? undefined : commands.play,
    [KEYS.check]: commands.check,
    [KEYS.help]: commands.help,
    [KEYS.mirror]: () => nextSymmetry(editor),
    "+": () => zoom(editor, ZOOM_STEP),
    "=": () => zoom(editor, ZOOM_STEP),
    "-": () => zoom(editor, 1 / ZOOM_STEP),
    "0": () => editor.camera.fit(),
    "[": () => editor.chooseTile(next<string>(PALETTE, editor.symbol.peek(), -1)),
    "]": () => editor.chooseTile(next<string>(PALETTE, editor.symbol.peek())),
    "escape": () => editor.cancel(),
  };
  if (event.altKey && /^\w+$/.test(key)) return undefined;
  const tile = [key, key.toUpperCase()].find((each) =>
    each.length === 1 && PALETTE.includes(entryOf(each))
  );
  return plain[letter] ?? (tile ? () => editor.chooseTile(tile) : undefined);
}

export function attachShortcuts(editor: Editor, commands: Commands, signal: AbortSignal): void {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || (event.target as Element).closest?.(TYPING)) return;
    const command = commandOf(editor, commands, event);
    if (!command) return;
    event.preventDefault();
    command();
  }, { signal });
}
