// Passing a game on: as a link, a file or a line of text.

export { dailyLine, describeChallenge } from "./daily_line.ts";
export { CHAT_CHARACTERS, saveReplay, ShareButton } from "./share_button.tsx";
export { sharingTexts } from "./texts.ts";
