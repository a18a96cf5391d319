import { expect, test } from "vitest";
import { readLevel } from "../../../web/engine/binding/tiles/read_level.ts";
import { Editor } from "../../../web/features/editor/editor.ts";
import { Draft } from "../../../web/features/editor/model/draft.ts";
import { faultsOf } from "../../../web/features/editor/model/faults.ts";
import { rowsOf } from "../../../web/features/editor/model/grid.ts";
import { UNDO_LIMITS } from "../../../web/features/editor/model/undo_history.ts";
import { flipMap, resizeMap } from "../../../web/features/editor/model/whole_map.ts";
import { pathThrough } from "../../../web/features/editor/pilot_check.ts";
import { PALETTE } from "../../../web/features/editor/tiles.ts";
import { MAP_SYMBOLS } from "../../../web/engine/binding/tiles/symbols.ts";

const editorOf = (rows, header = "") =>
  new Editor("id", new Draft(readLevel(header + rows.replaceAll(" ", "\n"), { isDraft: true })));
const pictureOf = ({ draft }) => rowsOf(draft.grid).join(" ");

/** `path` is cells as two digits, such as "00 32". */
function draw(editor, tool, symbol, path) {
  const [first, ...rest] = path.split(" ").map(([x, y]) => ({ x: +x, y: +y }));
  editor.chooseTile(symbol);
  editor.press(first, tool);
  for (const cell of rest) editor.moveTo(cell);
  editor.release();
}

const EMPTY = ".... .... ....";

test.each([
  ["paint joins its points", EMPTY, "paint # 00 30 32", "#### ...# ...#"],
  ["paint may leave the map", EMPTY, "paint # 20 90 92 22", "..## .... ..##"],
  ["a line goes by its last point", EMPTY, "line # 00 30 22", "#... .#.. ..#."],
  ["a box is hollow", EMPTY, "box # 32 00", "#### #..# ####"],
  ["a block stops at the edge", EMPTY, "block * 21 99", ".... ..** ..**"],
  ["a fill does not pass a corner", ".#.. #... ....", "fill * 22", ".#** #*** ****"],
  ["the eraser ignores the tile", "##S. .... ....", "erase S 10 20", "#... .... ...."],
  ["the start moves", "S... .... ....", "block S 10 32", ".... .... ...S"],
  ["several starts become one", "S.S. .... ....", "paint S 11", ".... .S.. ...."],
  ["a drag lays a pair of portals", "1..1 .... ....", "paint 1 01 32", "1..1 2... ...2"],
  ["a tap completes a pair", "3... .... ....", "paint 1 11", "3... .3.. ...."],
  ["a drag moves a portal's end", "1..1 .... ....", "paint 1 30 32", "1... .... ...1"],
  ["a tap on an end leaves it", "1..1 .... ....", "paint 1 30", "1..1 .... ...."],
  ["a pair goes together", "1..1 2..2 ....", "paint # 00", "#... 2..2 ...."],
])("%s", (_, before, stroke, after) => {
  const editor = editorOf(before);
  draw(editor, ...stroke.match(/(\w+) (.) (.*)/).slice(1));
  expect(pictureOf(editor)).toBe(after);
  editor.undo();
  expect(pictureOf(editor)).toBe(before);
});

test.each([
  ["leftRight", ">..< .... ...."],
  ["topBottom", ">... .... >..."],
  ["fourWays", ">..< .... >..<"],
  ["halfTurn", ">... .... ...<"],
])("the mirror %s turns arrows too", (symmetry, after) => {
  const editor = editorOf(EMPTY);
  editor.chooseSymmetry(symmetry);
  draw(editor, "paint", ">", "00");
  expect(pictureOf(editor)).toBe(after);
});

test("picking takes the tile, and gives the last drawing tool back", () => {
  const editor = editorOf("o... .... ....");
  editor.chooseTool("line");
  editor.chooseTool("pick");
  editor.press({ x: 0, y: 0 });
  expect([editor.symbol.value, editor.tool.value]).toEqual(["o", "line"]);
});

test("a tenth pair of portals is refused in words", () => {
  const editor = editorOf("123456789 123456789 .........");
  draw(editor, "paint", "1", "02 82");
  expect([editor.notice.value, editor.draft.history.canUndo]).toEqual(["noPortalLeft", false]);
});

test("the palette has every tile", () => {
  expect([...PALETTE, ..."23456789"].sort()).toEqual([...MAP_SYMBOLS].sort());
});

test("flipping turns the arrows and the heading", () => {
  const editor = editorOf("S>.^ .... ...E");
  flipMap(editor.draft, { x: true });
  expect(editor.draft.text).toBe("heading: left\n^.<S\n....\nE...\n");
});

test("resizing keeps its anchor in place, and crops portals in pairs", () => {
  const editor = editorOf("1.S1 .... 22.E");
  resizeMap(editor.draft, { width: 6, height: 5 }, { x: 0.5, y: 0.5 });
  expect(pictureOf(editor)).toBe("...... .1.S1. ...... .22.E. ......");
  resizeMap(editor.draft, { width: 3, height: 4 }, { x: 1, y: 1 });
  expect(pictureOf(editor)).toBe("S.. ... .E. ...");
});

test("every fault is found, with its cells", () => {
  const { draft } = editorOf("S.1B 222. ...#", "twists: mirror\n");
  const found = faultsOf(draft).map(({ kind, cells }) =>
    `${kind} ${cells.map(({ x, y }) => `${x}${y}`)}`
  );
  expect(found).toEqual(["noExit ", "loneEnd 20", "manyEnds 01,11,21", "mirror 32", "noKey 30"]);
});

test("typing a name is one change", () => {
  const { draft } = editorOf(EMPTY);
  for (const name of ["M", "Ma", "Maze"]) draft.setField("name", name, true);
  draft.undo();
  expect([draft.header.name, draft.history.canUndo]).toEqual(["", false]);
});

test("typing that follows a stroke or an undo is a change of its own", () => {
  const editor = editorOf(EMPTY);
  const { draft } = editor;
  draft.setField("name", "M", true);
  draw(editor, "paint", "#", "00");
  for (const name of ["Maze", "Moat"]) {
    draft.setField("name", name, true);
    draft.undo();
    expect([draft.header.name, draft.count("#")]).toEqual(["M", 1]);
  }
});

test("undo forgets the oldest changes past its limits", () => {
  function countUndos({ draft }) {
    let count = 0;
    for (; draft.history.canUndo; count++) draft.undo();
    return count;
  }
  const small = editorOf(EMPTY);
  for (let turn = 0; turn < 1010; turn++) draw(small, "paint", "#*"[turn % 2], "00");
  expect(countUndos(small)).toBe(UNDO_LIMITS.changes);

  const large = editorOf(EMPTY);
  resizeMap(large.draft, { width: 1024, height: 1024 }, { x: 0, y: 0 });
  draw(large, "paint", "#", "00 90");
  expect(large.draft.history.bytes).toBe(12 + 5 * 10);
  for (let turn = 0; turn < 34; turn++) flipMap(large.draft, { y: true });
  expect(large.draft.history.bytes).toBe(UNDO_LIMITS.bytes);
  expect(countUndos(large)).toBe(32);
});

test("a route has a point at each turn, and a gap at a portal", () => {
  const cells = "00 10 20 21 55 56".split(" ").map(([x, y]) => ({ x: +x, y: +y }));
  expect(pathThrough(cells)).toBe("M0.5 0.5L2.5 0.5L2.5 1.5M5.5 5.5L5.5 6.5");
});
