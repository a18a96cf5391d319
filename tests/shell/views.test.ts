// What the types cannot hold a game's view to.

import { afterEach, describe, expect, test, vi } from "vitest";
import { catalog, MODES } from "../../web/engine/catalog.ts";
import { openGame } from "../../web/engine/mod.ts";
import { RunReader } from "../../web/engine/replay/runs.ts";
import { loadView } from "../../web/shell/games/mod.ts";
import { languageChoice, LANGUAGES } from "../../web/shell/texts/section.ts";

// Painters make their shapes as they load. None is drawn here.
vi.stubGlobal("Path2D", function () {
  return new Proxy({}, { get: () => () => {} });
});

afterEach(() => void (languageChoice.value = "auto"));

describe.each(MODES)("%s", (mode) => {
  test.each(LANGUAGES)("has words for its options and presets in %s", async (language) => {
    languageChoice.value = language;
    const words = (await loadView(mode)).texts.value.options;
    const { options, presets } = catalog[mode];
    const named = Object.entries(options).map(([name, { values = [] }]) => [
      name,
      values.filter((value) => typeof value !== "number"),
    ]);
    if (presets) named.push(["preset", [...presets.keys()]]);

    expect(Object.keys(words).sort()).toEqual(named.map(([name]) => name).sort());
    for (const [name, values] of named) {
      for (const value of values) expect(words[name].values, name).toHaveProperty(String(value));
    }
  });

  test("its card shows a game in progress", async () => {
    const { options, seed, inputs } = (await loadView(mode)).picture;
    const game = await openGame(mode, options, { seed });
    for (const runs = new RunReader(inputs, catalog[mode].inputs); runs.next();) {
      game.run(runs.input, runs.count);
    }
    expect(game.steps).toBeGreaterThan(0);
    expect(game.status).toBe("running");
    game.close();
  });
});
