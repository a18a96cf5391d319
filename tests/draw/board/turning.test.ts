import { expect, test, vi } from "vitest";
import { TurningPainter } from "../../../web/draw/board/turning.ts";
import { pixelOf, project } from "../../../web/draw/painter.ts";
import { openGame } from "../../../web/engine/mod.ts";

const PHONE_ROOM = { width: 360, height: 520 };

async function turning(mode, options = {}) {
  const game = await openGame(mode, options, { seed: 1 });
  const shown = {};
  const painter = new TurningPainter(game.sceneOf(0), (scene) => ({
    paint: (frame) => (Object.assign(shown, { scene, frame }), { scale: 10, left: 5, top: 5 }),
  }));
  return { game, painter, shown };
}

test.each([
  ["classic", {}, PHONE_ROOM, true],
  ["turbo", {}, PHONE_ROOM, true],
  ["classic", {}, { width: 360, height: 400 }, false],
  ["classic", {}, { width: 1280, height: 720 }, false],
  ["sandbox", { width: 21, height: 20 }, PHONE_ROOM, false],
  ["sandbox", { width: 10, height: 40 }, { width: 1280, height: 720 }, false],
])("%s %o in %o is turned: %s", async (mode, options, room, turned) => {
  expect((await turning(mode, options)).painter.turnToFit(room, 1.2)).toBe(turned);
});

test.each(["classic", "rainbow"])(
  "in %s, layers draw on the pixels that the painter does",
  async (mode) => {
    const { game, painter, shown } = await turning(mode);
    for (const input of ["up", "up", "right"]) game.step(input);
    painter.turnToFit(PHONE_ROOM, 1.2);
    const projection = painter.paint({ nextTurn: "left" });
    expect([shown.frame.nextTurn, shown.scene.way]).toEqual(["up", 2]);

    function placesOf(scene) {
      const { cellUnits } = scene.board;
      const places = scene.items().map(({ x, y }) => [x / cellUnits, y / cellUnits]);
      scene.walkSnake((x, y) => places.push([x, y]));
      return [...places, [scene.headX, scene.headY], [scene.tailX, scene.tailY]];
    }
    const painted = placesOf(shown.scene).map(([x, y]) => ({ x: 5 + 10 * x, y: 5 + 10 * y }));
    const places = placesOf(game.sceneOf(0));
    expect(places.map(([x, y]) => pixelOf(projection, x, y))).toEqual(painted);

    const setTransform = vi.fn();
    project({ setTransform }, projection);
    const [a, b, c, d, e, f] = setTransform.mock.lastCall;
    expect(places.map(([x, y]) => ({ x: a * x + c * y + e, y: b * x + d * y + f }))).toEqual(
      painted,
    );
  },
);
