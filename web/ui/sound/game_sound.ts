import { effect } from "@preact/signals";
import type { Scene } from "../../engine/binding/scene.ts";
import type { Live } from "../game/live.ts";
import { Hum, type HumName } from "./hum.ts";
import { speaker, vibrate } from "./speaker.ts";
import { playNotes } from "./synth.ts";
import type { Tune } from "./tunes.ts";
import { Voices } from "./voices.ts";

/** A game's lasting sound. */
export interface GameHum {
  readonly sound: HumName;
  isOn(scene: Scene): boolean;
}

const voices = new Voices();

/** Plays a tune unless too much is sounding. One that is `felt` vibrates too, also when muted. */
export function play(tune: Tune, felt = false): void {
  const delivery = voices.admit(tune, performance.now());
  if (!delivery) return;
  const output = speaker();
  if (output) playNotes(output, tune.notes, delivery);
  // Softened repeats are not felt, or a feast would be one long buzz.
  if (felt && tune.buzzMs && delivery.gain === 1) vibrate(tune.buzzMs);
}

function scenesPlayed({ scene, audience }: Live): Scene[] {
  return audience?.seats.map((seat) => scene.seenFrom(seat)) ?? [scene];
}

/** Sounds a hum while the game runs and asks for it, until `signal` aborts. */
export function attachHum(live: Live, { sound, isOn }: GameHum, signal: AbortSignal): void {
  let hum: Hum | undefined;

  function end(): void {
    hum?.end();
    hum = undefined;
  }

  const stopWatching = effect(() => {
    live.changes.value; // Read so that this runs again at each change.
    const output = live.phase.value === "playing" && !live.fastForwarding && speaker();
    if (output) (hum ??= new Hum(output, sound)).set(scenesPlayed(live).some(isOn));
    else end();
  });
  // A replay in a hidden tab stands still without being paused.
  document.addEventListener("visibilitychange", end, { signal });
  signal.addEventListener("abort", () => {
    stopWatching();
    end();
  });
}
