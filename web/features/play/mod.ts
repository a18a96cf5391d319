// The play screen, which other features open with matches of their own.

export { type PlayContext, playOnScreen } from "./context.ts";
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
