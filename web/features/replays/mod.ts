// Watching and playing back replays.

export { addressOfFile, findReplay } from "./find_replay.ts";
export { Rerun } from "./rerun.ts";
export { replayTexts } from "./texts.ts";
export type { Timeline } from "./timeline.ts";
export { type ProvedReplay, WithReplay } from "./with_replay.tsx";
