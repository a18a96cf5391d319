// The page's one audio context, and the device's vibration. Both wait for a gesture, and the context
// runs only while a screen wants sound.

import { effect } from "@preact/signals";
import { setting } from "../setting.ts";
import { prepareWaves } from "./synth.ts";

export const muted = setting("muted", false);

/** From 0 to 1, as the ear judges it. */
export const volume = setting(
  "volume",
  0.7,
  (value) => typeof value === "number" && value >= 0 && value <= 1,
);

export const vibrates = setting("vibration", true);

/** A finger counts as a gesture only when it lifts, and Safari resumes only inside one. */
const GESTURES = ["keydown", "pointerup", "touchend", "click"];
/** Time for what is sounding to fade, so that none of it is left to be heard on waking. */
const LINGER_MS = 1500;
const VOLUME_EASE_SECONDS = 0.015;

let master: GainNode | undefined;
let users = 0;
let gestureSeen = false;
let sleepTimer: ReturnType<typeof setTimeout> | undefined;

function hasHadGesture(): boolean {
  return navigator.userActivation?.hasBeenActive ?? gestureSeen;
}

/** The ear hears a squared gain as even steps. */
function wantedGain(): number {
  return muted.value ? 0 : volume.value ** 2;
}

function makeMaster(gain: number): GainNode | undefined {
  try {
    const context = new AudioContext();
    const node = new GainNode(context, { gain });
    node.connect(context.destination);
    prepareWaves(context);
    return node;
  } catch {
    // Web Audio is switched off, or there is no device: the game plays in silence.
    return undefined;
  }
}

function update(): void {
  const gain = wantedGain();
  // Made with the screen: opening the device takes several frames, which the first key must not pay.
  if (users > 0 && gain > 0) master ??= makeMaster(gain);
  const wanted = users > 0 && gain > 0 && hasHadGesture();
  if (!master) return;
  const context = master.context as AudioContext;
  master.gain.setTargetAtTime(gain, context.currentTime, VOLUME_EASE_SECONDS);
  clearTimeout(sleepTimer);
  // A refusal is tried again at the next gesture.
  if (wanted) context.resume().catch(() => {});
  else sleepTimer = setTimeout(() => context.suspend().catch(() => {}), LINGER_MS);
}

effect(update);

/** Also for a gesture that no listener here could see: a gamepad's. */
export function noteGesture(): void {
  gestureSeen = true;
  if (master?.context.state !== "running") update();
}

/** Keeps the speaker ready, from the first gesture until `signal` aborts. */
export function keepSpeakerOn(signal: AbortSignal): void {
  for (const type of GESTURES) addEventListener(type, () => noteGesture(), { signal });
  users++;
  update();
  signal.addEventListener("abort", () => {
    users--;
    update();
  });
}

/** What to play into, or undefined while nothing would be heard. */
export function speaker(): AudioNode | undefined {
  const audible = !muted.peek() && volume.peek() > 0 && master?.context.state === "running";
  return audible ? master : undefined;
}

/** Desktop browsers have the call too, but no motor. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}

export function vibrate(patternMs: readonly number[]): void {
  if (vibrates.peek() && canVibrate() && hasHadGesture()) navigator.vibrate([...patternMs]);
}
