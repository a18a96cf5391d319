// The player's settings, and their controls.

export { leftHanded, speed, timerShown, TimerToggle, touchScheme } from "./play_settings.tsx";
export { Settings } from "./settings.tsx";
