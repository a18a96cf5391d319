import { REPLAY_LIMITS } from "../../web/engine/replay/format.ts";
import { checkClaims } from "../../web/engine/replay/playback.ts";
import { parseReplay } from "../../web/engine/replay/parse.ts";
import { playReplay } from "../../web/engine/replay/verify.ts";
import type { Command } from "./command.ts";
import { readLimited } from "./files.ts";
import { print } from "./streams.ts";

export const verify: Command = {
  summary: "Play a replay again and print what really happened",
  operands: "FILE",
  flags: {},
  notes: "Exits with 1 if the replay cannot be read or its claims are false.",

  async run(call) {
    const [path] = call.expect("FILE");
    const replay = parseReplay(await readLimited(path, REPLAY_LIMITS.bytes));
    const { replay: _respelled, ...result } = await playReplay(replay);
    try {
      print(JSON.stringify(result));
    } finally {
      // A closed pipe exits with 0, which must not pass a false replay.
      checkClaims(replay, result);
    }
  },
};
