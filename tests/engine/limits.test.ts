import { expect, onTestFinished, test, vi } from "vitest";
import { Core } from "../../web/engine/binding/core.ts";
import { openGame, verifyReplay } from "../../web/engine/mod.ts";

test.each([
  ["sandbox", { width: 16_385 }, "width is 16385; it must be 4 to 16384"],
  ["sandbox", { height: 2 ** 32 + 30 }, "height is 4294967326; it must be 4 to 16384"],
  ["sandbox", { width: 5, height: 5, foods: 7 }, "foods is 7; it must be 1 to 6"],
  ["expanse", { size: 63 }, "size is 63; it must be 64 to 16384"],
  ["expanse", { size: 16_385 }, "size is 16385; it must be 64 to 16384"],
  ["arena", { size: 31, rivals: 1 }, "size is 31; it must be 32 to 16384"],
  ["arena", { size: 16_385 }, "size is 16385; it must be 32 to 16384"],
  ["arena", { size: 16_384, rivals: 65_536 }, "rivals is 65536; it must be 1 to 65535"],
  ["arena", { size: 100, rivals: 157 }, "rivals is 157; it must be 1 to 156"],
])("%s %j is refused before any memory is asked for", async (mode, options, message) => {
  const opening = vi.spyOn(Core, "open");
  onTestFinished(() => opening.mockRestore());
  const game = await openGame(mode);
  const replay = game.replay();
  game.close();
  expect(opening).toHaveBeenCalledOnce();

  await expect(openGame(mode, options)).rejects.toThrow(message);
  await expect(verifyReplay({ ...replay, options: { ...replay.options, ...options } }))
    .rejects.toThrow(message);
  expect(opening).toHaveBeenCalledOnce();
});
