import type { Editor } from "../editor.ts";
import { nearestCell, type Point } from "../model/grid.ts";

const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

const CELLS_WITH_SHIFT = 8;
const PAN_PIXELS = 96;

const DRAWING_KEYS = [" ", "Enter"];
const ERASING_KEYS = ["Delete", "Backspace"];

/** Lets the keys move a cursor and draw with it, while the map or nothing has the focus. */
export function attachCursorKeys(editor: Editor, map: HTMLElement, signal: AbortSignal): void {
  const { camera, draft } = editor;
  /** The key whose release ends the stroke. */
  let held: string | undefined;

  function cell(): Point {
    return nearestCell(
      draft.grid,
      editor.cursor.peek() ?? editor.keyCursor.peek() ?? camera.middleCell(),
    );
  }

  function moveTo(wanted: Point): void {
    const next = editor.keyCursor.value = nearestCell(draft.grid, wanted);
    editor.moveTo(next);
    camera.reveal(next);
  }

  function arrow({ x, y }: Point, { shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const [from, far] = [cell(), shiftKey ? CELLS_WITH_SHIFT : 1];
    if (!ctrlKey && !metaKey && editor.tool.peek() !== "move") {
      return moveTo({ x: from.x + far * x, y: from.y + far * y });
    }
    camera.panBy(-far * PAN_PIXELS * x, -far * PAN_PIXELS * y);
    moveTo(camera.middleCell());
  }

  function press(key: string): void {
    const erases = ERASING_KEYS.includes(key);
    if (editor.isInStroke) return erases ? editor.cancel() : editor.release();
    moveTo(cell());
    editor.press(cell(), erases ? "erase" : undefined);
    held = erases || !editor.hasTwoEnds ? key : undefined;
  }

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!(target as Node).contains(map) || event.altKey) return;
    const way = ARROWS[key];
    if (!way && ![...DRAWING_KEYS, ...ERASING_KEYS].includes(key)) return;
    event.preventDefault();
    map.focus();
    if (way) arrow(way, event);
    else if (!event.repeat) press(key);
  }, { signal });

  addEventListener("keyup", ({ key }) => {
    if (key !== held) return;
    held = undefined;
    editor.release();
  }, { signal });

  map.addEventListener("focus", () => {
    if (map.matches(":focus-visible") && !editor.isInStroke) editor.moveTo(cell());
  }, { signal });

  map.addEventListener("blur", () => editor.hasTwoEnds ? editor.cancel() : editor.release(), {
    signal,
  });
}
