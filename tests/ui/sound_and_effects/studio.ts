// Runs in the page, where it renders sounds and effects on their own so that they can be measured.

import { EventKind } from "../../../core-as/abi/event.ts";
import { Effects } from "../../../web/draw/effects/effects.ts";
import { effectsLayer } from "../../../web/draw/effects/layer.ts";
import { EFFECT_SPECS } from "../../../web/draw/effects/specs.ts";
import { readPalette } from "../../../web/draw/palette.ts";
import { Hum } from "../../../web/ui/sound/hum.ts";
import { playNotes } from "../../../web/ui/sound/synth.ts";
import { COUNTDOWN_BEAT, COUNTDOWN_END, NEW_BEST, TUNES } from "../../../web/ui/sound/tunes.ts";
import { Voices } from "../../../web/ui/sound/voices.ts";

const SAMPLE_RATE = 44_100;

/** At full volume, where 1 clips. `last` is the peak of the last 20 ms. */
async function levelsOf(perform, seconds = 1.5) {
  const context = new OfflineAudioContext(1, seconds * SAMPLE_RATE, SAMPLE_RATE);
  perform(context.destination);
  const samples = (await context.startRendering()).getChannelData(0);
  const peakOf = (part) => part.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  return { peak: peakOf(samples), last: peakOf(samples.subarray(-SAMPLE_RATE / 50)) };
}

export async function soundLevels() {
  const tunes = { NEW_BEST, COUNTDOWN_BEAT, COUNTDOWN_END };
  for (const [kind, tune] of Object.entries(TUNES)) tunes[EventKind[kind]] = tune;
  const levels = { tunes: {}, hums: {} };
  for (const [name, { notes }] of Object.entries(tunes)) {
    levels.tunes[name] = await levelsOf((output) => playNotes(output, notes));
  }
  for (const name of ["rumble", "hiss"]) {
    levels.hums[name] = await levelsOf((output) => new Hum(output, name).set(true));
  }
  // All that can happen in play, 125 times a second, and then the end with a new best.
  levels.uproar = await levelsOf((output) => {
    const voices = new Voices();
    const offer = (tune, delayMs) => {
      const delivery = voices.admit(tune, delayMs);
      if (delivery) playNotes(output, tune.notes, { ...delivery, delayMs });
    };
    new Hum(output, "hiss").set(true);
    for (let atMs = 0; atMs < 1000; atMs += 8) {
      for (const tune of Object.values(TUNES)) if (!tune.urgent) offer(tune, atMs);
    }
    offer(NEW_BEST, 900);
    offer(tunes.Lost, 1000);
  });
  return levels;
}

/** The mean relative luminance of a square of a canvas, from 0 to 1. */
export function luminanceOf(context, x, y, side) {
  const { data } = context.getImageData(x - side / 2, y - side / 2, side, side);
  const weights = [0.2126, 0.7152, 0.0722, 0];
  const sum = data.reduce((sum, byte, at) => sum + weights[at % 4] * (byte / 255) ** 2.2, 0);
  return sum / (data.length / 4);
}

/** For three seconds at 60 Hz, the luminance around a cell where events come 125 times a second. */
export function luminanceUnder(kinds, seeksEachFrame) {
  const side = 140;
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const palette = readPalette(document.body);
  const effects = new Effects();
  const layer = effectsLayer(effects, { wraps: false }, { points: (change) => `+${change}` });
  return Array.from({ length: 180 }, (_, frame) => {
    if (seeksEachFrame) effects.clear();
    for (const step of [2 * frame, 2 * frame + 1]) {
      effects.show(EFFECT_SPECS[kinds[step % kinds.length]], { x: 0, y: 0, value: 1, colour: 0 });
    }
    context.globalAlpha = 1;
    context.fillStyle = palette.field;
    context.fillRect(0, 0, side, side);
    layer(
      { context, palette, width: side, height: side, pixelRatio: 1, timeMs: frame * 1000 / 60 },
      { scale: 20, left: side / 2, top: side / 2 },
    );
    return luminanceOf(context, side / 2, side / 2, 60);
  });
}
