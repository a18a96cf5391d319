import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { createHash } from "node:crypto";
import { checkText, isFields } from "../../engine/binding/checks.ts";
import { catalog } from "../../engine/catalog.ts";
import type { Replay } from "../../engine/replay/format.ts";
import { checkReplay } from "../../engine/replay/read.ts";
import { verifyReplay } from "../../engine/replay/verify.ts";
import { setupKey } from "../../engine/setup.ts";
import {
  type RankedPlayer,
  SHARED_REPLAY_LIMITS,
  type Unranked,
  whyUnranked,
} from "../../scores/api.ts";
import { checkName, NAME_FAULT_REASONS } from "../../scores/names.ts";
import { dayOf } from "../daily.ts";
import { checkRequest, Refusal } from "../refusal.ts";
import type { ProvedGame } from "../store/store.ts";

const FORM = `it must be {"name": …, "replay": {…}}`;

const UNRANKED_REASONS: Record<Unranked, (replay: Replay) => string> = {
  "pilot": () => "the autopilot's games are not ranked; player must be person or bot",
  "marked": ({ marks = [] }) =>
    `it is marked ${marks.join(" and ")}; a person's game is ranked only without marks`,
  "off-menu": (replay) => `${setupKey(replay)} is on no menu; only the menus' options are ranked`,
  "negative-score": ({ score }) => `score is ${score}; only scores of 0 or more are ranked`,
};

/** The replay is left to the engine, so that the server and `coil verify` cannot disagree. */
function readBody(bytes: Uint8Array): { name: string; replay: unknown } {
  let json: unknown;
  try {
    // Strict, because a name in another encoding would be garbled for good.
    json = JSON.parse(
      new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes),
    );
  } catch {
    throw new Refusal("request", `the body is not whole JSON in UTF-8; ${FORM}`);
  }
  if (!isFields(json)) throw new Refusal("request", `the body is not an object; ${FORM}`);
  const { name, replay } = json;
  if (replay === undefined) throw new Refusal("request", `the body has no replay; ${FORM}`);
  return { name: checkRequest(() => checkText("name", name)), replay };
}

function readName(typed: string): string {
  const checked = checkName(typed);
  if ("name" in checked) return checked.name;
  throw new Refusal(`name-${checked.fault}`, NAME_FAULT_REASONS[checked.fault]);
}

/** `replay` must be as `verifyReplay` gives it, which spells the same inputs in only one way. */
function digestOf(replay: Replay, origin: number | string): string {
  const identity = JSON.stringify([setupKey(replay), replay.revision, origin, replay.inputs]);
  return createHash("sha256").update(identity).digest("base64url");
}

/** What makes two games the same. Databases keep these, so their spelling must never change. */
function fingerprintsOf(
  replay: Replay,
  name: string,
): Pick<ProvedGame, "fingerprint" | "seedFingerprint"> {
  const bySeed = digestOf(replay, replay.seed);
  if (!catalog[replay.mode].chanceless) return { fingerprint: bySeed };
  return { fingerprint: digestOf(replay, name), seedFingerprint: bySeed };
}

/** Proves the body of a `POST /api/scores`, or throws. All that is cheap to check comes first. */
export async function checkSubmission(bytes: Uint8Array, nowMs: number): Promise<ProvedGame> {
  const body = readBody(bytes);
  const name = readName(body.name);
  const declared = checkReplay(body.replay, SHARED_REPLAY_LIMITS);
  const daily = dayOf(declared, nowMs);
  const claimed = { ...declared, daily };
  const unranked = whyUnranked(claimed);
  if (unranked) throw new Refusal(unranked, `replay: ${UNRANKED_REASONS[unranked](claimed)}`);

  const { status, score, steps, replay } = await verifyReplay(claimed, SHARED_REPLAY_LIMITS);
  if (status === "running") {
    const reason = `the game is still running after step ${steps}; only finished games are ranked`;
    throw new Refusal("unfinished", `replay: ${reason}`);
  }
  return {
    ...fingerprintsOf(replay, name),
    name,
    setup: setupKey(replay),
    revision: replay.revision,
    player: replay.player as RankedPlayer,
    daily: daily ?? null,
    score,
    replay: JSON.stringify(replay),
  };
}
