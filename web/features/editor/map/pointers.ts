import type { Editor, Tool } from "../editor.ts";
import type { Point } from "../model/grid.ts";

/** The fingers of a pinch never land together. What the first drew in this time was not meant. */
const SECOND_FINGER_MS = 400;

/** A wheel's notch is about 100 pixels. A touchpad's pinch comes as a wheel with Ctrl, in small steps. */
const PIXELS_TO_DOUBLE = { wheel: 300, pinch: 70 };
const PIXELS_A_LINE = 33;

function toolOf({ button, altKey }: PointerEvent, chosen: Tool): Tool {
  return button === 1 ? "move" : button === 2 ? "erase" : altKey ? "pick" : chosen;
}

/** The middle of the first two pointers, and how far they are apart. */
function gripOf(pointers: Map<number, Point>): Point & { span: number } {
  const [a, b = a] = pointers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** Lets a mouse, a pen and fingers draw, pan and zoom until `signal` aborts. */
export function attachPointers(editor: Editor, map: HTMLElement, signal: AbortSignal): void {
  const { camera } = editor;
  const down = new Map<number, Point>();
  let isPanning = false;
  let pressedAtMs = 0;
  /** Measured at a press, as measuring at each move would lay the page out. */
  let corner = map.getBoundingClientRect();

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    if (down.size === 0) corner = map.getBoundingClientRect();
    return { x: clientX - corner.x, y: clientY - corner.y };
  }

  map.addEventListener("pointerdown", (event) => {
    if (event.button > 2) return;
    map.setPointerCapture(event.pointerId);
    editor.keyCursor.value = undefined;
    const point = pointOf(event);
    down.set(event.pointerId, point);
    const tool = toolOf(event, editor.tool.peek());
    isPanning = down.size > 1 || tool === "move";
    if (down.size === 1) {
      pressedAtMs = event.timeStamp;
      editor.press(camera.cellAt(point), tool);
    } else if (event.timeStamp - pressedAtMs < SECOND_FINGER_MS) editor.cancel();
    else editor.release();
  }, { signal });

  map.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (!down.has(event.pointerId)) return editor.moveTo(camera.cellAt(point));
    const before = gripOf(down);
    down.set(event.pointerId, point);
    if (!isPanning) {
      // A quick curve has several points a frame.
      const passed = editor.hasTwoEnds ? [] : event.getCoalescedEvents?.().slice(0, -1) ?? [];
      for (const each of [...passed, event]) editor.moveTo(camera.cellAt(pointOf(each)));
      return;
    }
    const grip = gripOf(down);
    if (before.span > 0 && grip.span > 0) camera.zoomBy(grip.span / before.span, before);
    camera.panBy(grip.x - before.x, grip.y - before.y);
  }, { signal });

  for (const type of ["pointerup", "pointercancel"] as const) {
    map.addEventListener(type, ({ pointerId }) => {
      if (!down.delete(pointerId)) return;
      if (type === "pointerup") editor.release();
      else editor.cancel();
    }, { signal });
  }

  map.addEventListener("pointerleave", () => {
    if (!editor.isInStroke) editor.cursor.value = undefined;
  }, { signal });

  map.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });

  map.addEventListener("wheel", (event) => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
    const [dx, dy] = [unit * event.deltaX, unit * event.deltaY];
    const isPinch = event.ctrlKey && Math.abs(dy) < PIXELS_A_LINE;
    if (event.shiftKey || Math.abs(dx) > Math.abs(dy)) camera.panBy(-dx, -dy);
    else camera.zoomBy(2 ** (-dy / PIXELS_TO_DOUBLE[isPinch ? "pinch" : "wheel"]), pointOf(event));
    editor.moveTo(camera.cellAt(pointOf(event)));
  }, { signal, passive: false });
}
