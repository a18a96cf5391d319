// The player's settings, and their controls.

export { TimerToggle } from "./play_settings.tsx";
export { leftHanded, speed, timerShown, touchScheme } from "./playing.ts";
export { Settings } from "./screen.tsx";
