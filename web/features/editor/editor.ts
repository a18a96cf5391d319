import { signal } from "@preact/signals";
import { FLOOR } from "../../engine/binding/tiles/symbols.ts";
import { Camera } from "./map/camera.ts";
import type { Draft } from "./model/draft.ts";
import { contains, type Point, symbolAt } from "./model/grid.ts";
import type { Symmetry } from "./model/mirrors.ts";
import { isPortal, nextPortal } from "./model/portals.ts";
import type { Shape } from "./model/shapes.ts";
import {
  beginStroke,
  DRAWING_TOOLS,
  finishStroke,
  laysSingly,
  type Stroke,
} from "./model/stroke.ts";
import { entryOf } from "./tiles.ts";

export const TOOLS = [...DRAWING_TOOLS, "pick", "move"] as const;

export type Tool = (typeof TOOLS)[number];

export type Notice = "noPortalLeft" | "changedElsewhere" | "forked";

const NOTHING: Shape = [];

/** A draft with the tools in hand. Mouse, fingers and keys all work through it. */
export class Editor {
  readonly camera = new Camera();
  readonly tool = signal<Tool>("paint");
  readonly symbol = signal("#");
  readonly symmetry = signal<Symmetry>("none");
  /** The cell under the mouse, or the keyboard's. */
  readonly cursor = signal<Point | undefined>(undefined);
  /** Only the keyboard's, which is read out. Words for the mouse's would cost a layout a frame. */
  readonly keyCursor = signal<Point | undefined>(undefined);
  /** What the hint explains. */
  readonly lastChosen = signal<"tile" | "tool" | "symmetry">("tile");
  readonly preview = signal(NOTHING);
  /** Shown until the next stroke. */
  readonly notice = signal<Notice | undefined>(undefined);

  #stroke?: Stroke;
  /** What picking, erasing and moving give way to when a tile is chosen. */
  #lastDrawingTool: Tool = "paint";

  constructor(readonly id: string, readonly draft: Draft) {}

  get isInStroke(): boolean {
    return !!this.#stroke;
  }

  /** Whether a stroke goes from one press of a key to the next, rather than while it is held. */
  get hasTwoEnds(): boolean {
    const [tool, symbol] = [this.tool.peek(), this.symbol.peek()];
    if (tool !== "line" && tool !== "box" && tool !== "block") return false;
    return !laysSingly({ tool, symbol, symmetry: "none" });
  }

  chooseTool(tool: Tool): void {
    this.cancel();
    this.tool.value = tool;
    this.lastChosen.value = "tool";
    if (!["erase", "pick", "move"].includes(tool)) this.#lastDrawingTool = tool;
  }

  chooseTile(symbol: string): void {
    this.symbol.value = entryOf(symbol);
    this.chooseTool(this.#lastDrawingTool);
    this.lastChosen.value = "tile";
  }

  chooseSymmetry(symmetry: Symmetry): void {
    this.symmetry.value = symmetry;
    this.lastChosen.value = "symmetry";
  }

  /** `tool` stands in for the chosen one, as the right button erases. */
  press(cell: Point, tool: Tool = this.tool.peek()): void {
    const { draft } = this;
    this.cancel();
    this.notice.value = undefined;
    const under = contains(draft.grid, cell) ? symbolAt(draft.grid, cell) : undefined;
    if (tool === "pick" && under) this.chooseTile(under);
    if (tool === "pick" || tool === "move") return;
    const brush = { tool, symbol: this.symbol.peek(), symmetry: this.symmetry.peek() };
    const needsPortal = tool !== "erase" && isPortal(brush.symbol) && !isPortal(under ?? FLOOR);
    if (needsPortal && !nextPortal(draft)) return void (this.notice.value = "noPortalLeft");
    this.#stroke = beginStroke(draft, brush, cell);
    this.moveTo(cell);
  }

  moveTo(cell: Point): void {
    // A pointer's stroke shows where it is, and moving the cursor too would lay the page out each frame.
    const isShown = contains(this.draft.grid, cell) && (!this.#stroke || !!this.keyCursor.peek());
    this.cursor.value = isShown ? cell : undefined;
    if (!this.#stroke) return;
    this.#stroke.moveTo(cell);
    const shape = this.#stroke.preview();
    this.preview.value = shape.length > 0 ? shape : NOTHING;
  }

  release(): void {
    const stroke = this.#takeStroke();
    if (stroke) finishStroke(this.draft, stroke);
  }

  cancel(): void {
    this.#takeStroke();
    this.draft.dropPaint();
  }

  /** In the middle of a stroke, only the stroke is taken back. */
  undo(): void {
    this.notice.value = undefined;
    if (this.isInStroke) this.cancel();
    else this.draft.undo();
  }

  redo(): void {
    this.cancel();
    this.draft.redo();
  }

  #takeStroke(): Stroke | undefined {
    const stroke = this.#stroke;
    this.#stroke = undefined;
    this.preview.value = NOTHING;
    return stroke;
  }
}
