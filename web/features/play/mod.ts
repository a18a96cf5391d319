// The play screen, which other features open with matches of their own.

export { otherPlay, type PlayContext, playOnScreen, type PlayVariant } from "./context.ts";
export { attachGhost } from "./ghost/layer.ts";
export { TimedGhost } from "./ghost/timed_ghost.tsx";
export { Notes } from "./hints.tsx";
export { attachAttention, stayAwake } from "./input/attention.ts";
export { attachKeyboard, attachKeyReleases } from "./input/keyboard.ts";
export { attachSwipes } from "./input/swipes.ts";
export { TouchPad } from "./input/touch_pad.tsx";
export { LATE_PRESS_MS, startGamepads } from "./input/gamepad_buttons.ts";
export type { PadButton } from "./input/gamepads.ts";
export { LeaveQuestion } from "./play_screen.tsx";
export { MatchScreen } from "./screen.tsx";
export { playTexts } from "./texts.ts";
export { describeUnfinished } from "./unfinished/resume_offer.tsx";
export {
  discardUnfinished,
  gameToResume,
  resumeLink,
  setOwnGame,
  type Unfinished,
  useUnfinished,
} from "./unfinished/store.ts";
