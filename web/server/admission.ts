// Every reason for which a legal game earns no place, and who decides it.

import type { Replay } from "../engine/replay/format.ts";
import { setupKey } from "../engine/setup.ts";
import { closingMsOf, FREE_PAUSES, type Unranked } from "../scores/admission.ts";
import { Refusal } from "./refusal.ts";

/** By what the replay declares. The page knows these too: see web/scores/admission.ts. */
const DECLARED: Record<Unranked, (replay: Replay) => string> = {
  "pilot": () => "the autopilot's games are not ranked; player must be person or bot",
  "marked": ({ marks = [] }) =>
    `it is marked ${marks.join(" and ")}; a person's game is ranked only without marks`,
  "off-menu": (replay) => `${setupKey(replay)} is on no menu; only the menus' options are ranked`,
  "negative-score": ({ score }) => `score is ${score}; only scores of 0 or more are ranked`,
  "not-won": ({ mode }) => `the game was not won with time to spare; ${mode} ranks only wins`,
  "too-many-pauses": ({ pauses }) =>
    `pauses is ${pauses}; the limit is ${FREE_PAUSES}, or one for each minute played if that is more`,
};

/** By playing it: see check/submission.ts. */
const PLAYED = {
  "unfinished": ({ steps }: Replay) =>
    `the game is still running after step ${steps}; only finished games are ranked`,
  "pilot-copy": () => "it opens with the autopilot's own moves; a person's game must be their own",
};

/** By the database, and only for a game that is not entered already: see store/entering.ts. */
const STORED = {
  "removed": () => "this game was removed from the leaderboard, and cannot be sent again",
  "daily-closed": ({ daily }: Replay) =>
    `it is the challenge of ${daily}, which closed at ${
      new Date(closingMsOf(daily!)).toISOString()
    }`,
  "seed-taken": (replay: Replay) =>
    `seed ${replay.seed} of ${setupKey(replay)} was entered before; a person's seed must be new`,
};

const REASONS = { ...DECLARED, ...PLAYED, ...STORED };

export type StoreRefusal = keyof typeof STORED;

export function notAdmitted(code: keyof typeof REASONS, replay: Replay): Refusal {
  return new Refusal(code, `replay: ${REASONS[code](replay)}`);
}
