import type { Replay } from "../../../engine/replay/format.ts";
import { checkReplaySize, parseReplay } from "../../../engine/replay/read.ts";
import { download } from "../../parts/download.ts";
import { addressOfFile, replayLink } from "./addresses.ts";

export function saveReplay(replay: Replay): void {
  const name = ["coil", replay.mode, replay.daily, replay.score].filter((part) =>
    part !== undefined
  );
  const file = new Blob([JSON.stringify(replay), "\n"], { type: "application/json" });
  download(`${name.join("-")}.json`, file);
}

/** Goes to the viewer, or throws if the file is no replay. */
export async function openReplay(file: File): Promise<void> {
  checkReplaySize(file.size);
  const replay = parseReplay(new Uint8Array(await file.arrayBuffer()));
  location.hash = replayLink(addressOfFile(replay));
}
