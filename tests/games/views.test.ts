// What the types cannot hold a game's view to.

import { describe, expect, test, vi } from "vitest";
import { catalog, MODES } from "../../web/engine/catalog.ts";
import { openGame } from "../../web/engine/mod.ts";
import { eachInput } from "../../web/engine/replay/runs.ts";
import { loadView } from "../../web/games/views.ts";
import * as twistWords from "../../web/ui/twists/texts.ts";

// Painters make their shapes as they load. None is drawn here.
vi.stubGlobal("Path2D", function () {
  return new Proxy({}, { get: () => () => {} });
});

vi.stubGlobal("matchMedia", () => new EventTarget());

describe.each(MODES)("%s", (mode) => {
  test.each(["en", "zhHans", "zhHant"])(
    "has words for its options and presets in %s",
    async (language) => {
      const translations = await import(`../../web/games/${mode}/texts.ts`);
      const own = ({ en: (await loadView(mode)).texts.value, ...translations })[language].options;
      // The editor shows the twists too, so their words are shared.
      const words = { ...mode === "remix" && { twists: twistWords[language] }, ...own };
      const { options, presets } = catalog[mode];
      const named = Object.entries(options).map(([name, { info: { values = [], flags } }]) => [
        name,
        flags ? ["", ...flags] : values.filter((value) => typeof value !== "number"),
      ]);
      if (presets) named.push(["preset", [...presets.keys()]]);

      expect(Object.keys(words).sort()).toEqual(named.map(([name]) => name).sort());
      for (const [name, values] of named) {
        for (const value of values) {
          expect(words[name].values, name).toHaveProperty([String(value)]);
        }
      }
    },
  );

  test("its card shows a game in progress", async () => {
    const { options, seed, inputs } = (await loadView(mode)).picture;
    const game = await openGame(mode, options, { seed });
    const bySeat = [inputs].flat().map((text) => [...eachInput(text, catalog[mode].inputs)]);
    bySeat[0].forEach((_, step) => game.stepAll(bySeat.map((own) => own[step])));
    expect(game.steps).toBeGreaterThan(0);
    expect(game.status).toBe("running");
    game.close();
  });
});
