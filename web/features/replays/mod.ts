// Watching, sharing and playing back replays.

export { dailyLine, describeChallenge } from "./daily_line.ts";
export { findReplay } from "./find_replay.ts";
export { Rerun } from "./rerun.ts";
export { ShareButton } from "./share_button.tsx";
export { replayTexts } from "./texts.ts";
export type { Timeline } from "./timeline.ts";
export { type ProvedReplay, WithReplay } from "./with_replay.tsx";
