import type { Replay } from "../../engine/replay/format.ts";
import { checkReplaySize, parseReplay } from "../../engine/replay/read.ts";
import { replayLink } from "../../ui/links.ts";
import { saveFile } from "../../ui/save_file.ts";
import { addressOfFile } from "./find_replay.ts";

export function saveReplay(replay: Replay): void {
  const { mode, daily, score } = replay;
  const name = daily ? `coil-${mode}-${daily}-${score}` : `coil-${mode}-${score}`;
  const file = new Blob([JSON.stringify(replay), "\n"], { type: "application/json" });
  saveFile(`${name}.json`, file);
}

/** Goes to the viewer, or throws if the file is no replay. */
export async function openReplay(file: File): Promise<void> {
  checkReplaySize(file.size);
  const replay = parseReplay(new Uint8Array(await file.arrayBuffer()));
  location.hash = replayLink(addressOfFile(replay));
}
