import * as fc from "fast-check";
import { expect, test } from "vitest";
import { writeLevel } from "../../../web/engine/binding/tiles/level.ts";
import { readLevel } from "../../../web/engine/binding/tiles/read_level.ts";
import { MAP_SYMBOLS } from "../../../web/engine/binding/tiles/symbols.ts";
import { Editor } from "../../../web/features/editor/editor.ts";
import { Camera } from "../../../web/features/editor/map/camera.ts";
import { Draft } from "../../../web/features/editor/model/draft.ts";
import { faultsOf, isWarning } from "../../../web/features/editor/model/faults.ts";
import { gridOf, rowsOf } from "../../../web/features/editor/model/grid.ts";
import { SYMMETRIES } from "../../../web/features/editor/model/mirrors.ts";
import { line, region } from "../../../web/features/editor/model/shapes.ts";
import { DRAWING_TOOLS } from "../../../web/features/editor/model/stroke.ts";
import { flipMap, resizeMap } from "../../../web/features/editor/model/whole_map.ts";
import { PALETTE } from "../../../web/features/editor/tiles.ts";
import { forAll, upTo } from "../../support/property.ts";

const between = (min, max) => fc.integer({ min, max });
const oneOf = (values) => fc.constantFrom(...values);
const anyPoint = fc.record({ x: between(-2, 11), y: between(-2, 11) });
const anyAnchor = fc.record({ x: oneOf([0, 0.5, 1]), y: oneOf([0, 0.5, 1]) });

const newEditor = () =>
  new Editor("id", new Draft(readLevel(`S.......E\n${".........\n".repeat(7)}`)));

function stroke(editor, { tool, symbol, symmetry, path: [first, ...rest] }) {
  editor.chooseTile(symbol);
  editor.chooseSymmetry(symmetry);
  editor.press(first, tool);
  for (const point of rest) editor.moveTo(point);
}

const strokeOf = (symbols) =>
  fc.record({
    tool: oneOf(DRAWING_TOOLS),
    symbol: oneOf(symbols),
    symmetry: oneOf(Object.keys(SYMMETRIES)),
    path: fc.array(anyPoint, { minLength: 1, maxLength: 4 }),
  });
const anyStroke = strokeOf([...PALETTE, ..."1111SS"]);

const anyChange = fc.oneof(
  {
    weight: 8,
    arbitrary: anyStroke.map((each) => (editor) => (stroke(editor, each), editor.release())),
  },
  fc.tuple(between(3, 12), between(3, 12), anyAnchor)
    .map(([width, height, anchor]) => ({ draft }) => resizeMap(draft, { width, height }, anchor)),
  oneOf([{ x: true }, { y: true }]).map((flip) => ({ draft }) => flipMap(draft, flip)),
  oneOf(["", "mirror"]).map((twists) => ({ draft }) => draft.setField("twists", twists)),
);
const many = (arbitrary) => fc.array(arbitrary, { maxLength: 40, size: "max" });

const shownText = ({ header, grid }) => writeLevel({ ...header, rows: rowsOf(grid) });
const cellsOf = (shape) =>
  shape.flatMap(({ x, y, width, height }) =>
    upTo(width * height).map((at) => [x + at % width, y + Math.floor(at / width)])
  );

test("undo and redo walk a plain list of texts", () =>
  forAll([many(fc.oneof(anyChange, anyChange, oneOf(["undo", "redo"])))], (actions) => {
    const editor = newEditor();
    const { draft } = editor;
    const texts = [draft.text];
    let place = 0;
    for (const action of [...actions, ...actions.map(() => "undo")]) {
      const revision = draft.revision.value;
      if (typeof action === "string") {
        editor[action]();
        place = action === "undo" ? Math.max(0, place - 1) : Math.min(texts.length - 1, place + 1);
      } else {
        action(editor);
        if (draft.revision.value > revision) texts.splice(++place, Infinity, shownText(draft));
      }
      expect([draft.text, shownText(draft)]).toEqual([texts[place], texts[place]]);
    }
  }, 100));

test("a draft stays readable, counted and free of doubles, and has faults when the reader says so", () =>
  forAll([many(anyChange)], (changes) => {
    const editor = newEditor();
    const { draft } = editor;
    for (const change of changes) {
      change(editor);
      expect(writeLevel(readLevel(draft.text, { isDraft: true }))).toBe(draft.text);
      const map = rowsOf(draft.grid).join("");
      const counts = [...MAP_SYMBOLS].map((symbol) => map.split(symbol).length - 1);
      expect([...MAP_SYMBOLS].map((symbol) => draft.count(symbol))).toEqual(counts);
      expect(draft.count("S")).toBeLessThan(2);
      const ends = [..."123456789"].map((digit) => draft.count(digit));
      expect(Math.max(...ends)).toBeLessThan(3);
      expect(ends.filter((count) => count === 1).length).toBeLessThan(2);
      if (faultsOf(draft).every(isWarning)) readLevel(draft.text);
      else expect(() => readLevel(draft.text)).toThrow(/line \d+, column \d+/);
    }
  }, 100));

test("every changed cell is reported for drawing, and a stroke given up leaves nothing", () =>
  forAll([anyStroke, anyStroke], (first, second) => {
    const editor = newEditor();
    const { draft } = editor;
    const before = rowsOf(draft.grid);
    const damaged = new Set();
    draft.onDamage = (area) => cellsOf([area]).forEach((cell) => damaged.add(String(cell)));
    stroke(editor, first);
    editor.release();
    const changed = cellsOf([{ x: 0, y: 0, ...draft.grid }])
      .filter(([x, y]) => before[y][x] !== rowsOf(draft.grid)[y][x]);
    expect(changed.filter((cell) => !damaged.has(String(cell)))).toEqual([]);

    draft.onDamage = undefined;
    const kept = shownText(draft);
    stroke(editor, second);
    editor.cancel();
    expect(shownText(draft)).toBe(kept);
  }, 200));

test("a mirror keeps a map its own image", () =>
  forAll([many(strokeOf(["#", "*", "."]))], (strokes) => {
    const editor = new Editor(
      "id",
      new Draft(readLevel(".........\n".repeat(8), { isDraft: true })),
    );
    for (const each of strokes) {
      stroke(editor, { ...each, symmetry: "fourWays" });
      editor.release();
    }
    const rows = rowsOf(editor.draft.grid);
    expect(rows.toReversed()).toEqual(rows);
    expect(rows.map((row) => [...row].reverse().join(""))).toEqual(rows);
  }));

test("a line has one cell a step, each within half a cell of the true line", () =>
  forAll([anyPoint, anyPoint], (from, to) => {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    const cells = cellsOf(line(from, to));
    expect(new Set(cells.map(String)).size).toBe(steps + 1);
    expect(cells).toEqual(expect.arrayContaining([[from.x, from.y], [to.x, to.y]]));
    for (const [x, y] of cells) {
      expect(Math.abs((x - from.x) * dy - (y - from.y) * dx)).toBeLessThanOrEqual(steps / 2);
    }
  }, 200));

test("a fill covers what a plain search finds, each cell once", () => {
  const anyRow = fc.string({ unit: oneOf("..#"), minLength: 7, maxLength: 7 });
  const anyRows = fc.array(anyRow, { minLength: 6, maxLength: 6 });
  return forAll([anyRows, between(0, 6), between(0, 5)], (rows, seedX, seedY) => {
    const found = new Set();
    (function visit(x, y) {
      if (rows[y]?.[x] !== rows[seedY][seedX] || found.has(`${x},${y}`)) return;
      found.add(`${x},${y}`);
      for (const step of [-1, 1]) visit(x + step, y), visit(x, y + step);
    })(seedX, seedY);
    const filled = cellsOf(region(gridOf(rows), { x: seedX, y: seedY }));
    expect(filled.map(String).sort()).toEqual([...found].sort());
  }, 200);
});

test("zooming in keeps the cell under the pointer, and a revealed cell is in sight", () =>
  forAll(
    [between(40, 320), between(40, 320), between(0, 1023), oneOf([1, 1.5, 2])],
    (x, y, far, ratio) => {
      const camera = new Camera();
      camera.setRoom({ width: 360, height: 360 }, ratio);
      camera.setMap({ width: 1024, height: 1024 });
      camera.zoomBy(8);
      const before = camera.cellAt({ x, y });
      camera.zoomBy(5, { x, y });
      const after = camera.cellAt({ x, y });
      expect(Math.max(Math.abs(after.x - before.x), Math.abs(after.y - before.y))).toBeLessThan(2);
      camera.reveal({ x: far, y: 0 });
      expect(camera.cellAt({ x: 0, y: 0 }).x).toBeLessThanOrEqual(far);
      expect(camera.cellAt({ x: 359, y: 0 }).x).toBeGreaterThanOrEqual(far);
    },
  ));
