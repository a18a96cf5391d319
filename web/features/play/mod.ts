// The play screen, which other features open with matches of their own.

export { type PlayContext, playOnScreen } from "./context.ts";
export { Notes } from "./hints.tsx";
export { stayAwake } from "./input/attention.ts";
export { attachKeyboard } from "./input/keyboard.ts";
export { attachSwipes } from "./input/swipes.ts";
export { TouchPad } from "./input/touch_pad.tsx";
export { startGamepads } from "./input/gamepad_buttons.ts";
export { MatchScreen } from "./screen.tsx";
export { playTexts } from "./texts.ts";
export {
  discardUnfinished,
  gameToResume,
  resumeLink,
  setOwnGame,
  type Unfinished,
  useUnfinished,
} from "./unfinished/store.ts";
