// Runs in the page: every effect and sound of play is asked for in every frame, over the game's own canvas.

import { Effects } from "../../../web/draw/effects/effects.ts";
import { effectsLayer } from "../../../web/draw/effects/layer.ts";
import { BEST_PASSED, EFFECT_SPECS } from "../../../web/draw/effects/specs.ts";
import { readPalette } from "../../../web/draw/palette.ts";
import { play } from "../../../web/ui/sound/game_sound.ts";
import { keepSpeakerOn } from "../../../web/ui/sound/speaker.ts";
import { TUNES } from "../../../web/ui/sound/tunes.ts";

const canvas = document.querySelector("canvas")!;
const { width, height } = canvas;
const context = canvas.getContext("2d")!;
const palette = readPalette(canvas);
const scene = { context, palette, width, height, pixelRatio: devicePixelRatio, calm: false };
const effects = new Effects();
const layer = effectsLayer(effects, { width, height, wraps: false }, {
  points: (change) => `+${change}`,
  newBest: () => "New best",
});
const looksInPlay = [...Object.values(EFFECT_SPECS).filter(({ waits }) => !waits), BEST_PASSED];

keepSpeakerOn(new AbortController().signal);
requestAnimationFrame(function onFrame(timeMs: number): void {
  requestAnimationFrame(onFrame);
  for (const [place, look] of looksInPlay.entries()) {
    const [x, y] = [width * (1 + place % 4) / 5, height * (1 + place % 3) / 4];
    effects.show(look, { x, y, value: 1, colour: 0 });
  }
  for (const tune of Object.values(TUNES)) if (!tune.urgent) play(tune);
  context.save();
  layer({ ...scene, timeMs, glide: 1, round: 1 }, { scale: 1, left: 0, top: 0 });
  context.restore();
});
