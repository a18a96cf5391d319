import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { checkText, isFields } from "../../engine/binding/checks.ts";
import type { KnownRuns } from "../../engine/binding/spec.ts";
import { catalog } from "../../engine/catalog.ts";
import type { Replay } from "../../engine/replay/format.ts";
import { checkReplay } from "../../engine/replay/read.ts";
import { verifyReplay } from "../../engine/replay/verify.ts";
import { isChanceless, setupKey } from "../../engine/setup.ts";
import { FREE_PAUSES, PLAY_FOR_A_PAUSE_MS, whyUnranked } from "../../scores/admission.ts";
import { isKey, KEY_FORM, type RankedPlayer, SHARED_REPLAY_LIMITS } from "../../scores/api.ts";
import { checkName, foldName, NAME_FAULT_REASONS } from "../../scores/names.ts";
import { notAdmitted } from "../admission.ts";
import { dayOf } from "../daily.ts";
import { digestOf } from "../digests.ts";
import { checkRequest, Refusal } from "../refusal.ts";
import type { ProvedGame } from "../store/entering.ts";
import { copiesPilot } from "./pilot_copy.ts";
import { playedMsOf } from "./played_time.ts";

const FORM = `it must be {"name": …, "replay": {…}}`;

/** The replay is left to the engine, so that the server and `coil verify` cannot disagree. */
function readBody(bytes: Uint8Array): { name: string; replay: unknown; key?: string } {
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
  const { name, replay, key } = json;
  if (replay === undefined) throw new Refusal("request", `the body has no replay; ${FORM}`);
  // Unlike other values, a wrong key is not quoted back.
  if (key !== undefined && !isKey(key)) throw new Refusal("request", `key must be ${KEY_FORM}`);
  return { name: checkRequest(() => checkText("name", name)), replay, key };
}

function readName(typed: string): string {
  const checked = checkName(typed);
  if ("name" in checked) return checked.name;
  throw new Refusal(`name-${checked.fault}`, NAME_FAULT_REASONS[checked.fault]);
}

/** Nothing for a game with chance. */
async function knownRunsOf(replay: Replay): Promise<KnownRuns | undefined> {
  if (!isChanceless(replay)) return undefined;
  return await catalog[replay.mode].knownRuns?.(replay.options) ?? { coincide: true };
}

/**
 * What makes two games the same. Databases keep these, so their spelling must never change.
 * `replay` must be as `verifyReplay` gives it, which spells the same inputs in only one way.
 */
function identityOf(
  replay: Replay,
  name: string,
  known?: KnownRuns,
): Pick<ProvedGame, "fingerprint" | "seedFingerprint" | "formerFingerprint" | "seed"> {
  const { revision, seed, inputs, player, daily } = replay;
  const digestWith = (origin: number | string): string =>
    digestOf(JSON.stringify([setupKey(replay), revision, origin, inputs]));
  if (!known) return { fingerprint: digestWith(seed), ...(!daily && { seed }) };
  if (!known.coincide) return { fingerprint: digestWith("") };
  const prefix = player === "bot" ? "bot:" : "";
  return {
    fingerprint: prefix + digestWith(foldName(name)),
    seedFingerprint: prefix + digestWith(seed),
    formerFingerprint: prefix + digestWith(name),
  };
}

/** What only a person's game is held to. Each check plays part of the game again, and only if it must. */
async function checkPersonsPlay(replay: Replay, known?: KnownRuns): Promise<void> {
  const { pauses = 0 } = replay;
  if (pauses > FREE_PAUSES) {
    const unranked = whyUnranked(replay, await playedMsOf(replay, pauses * PLAY_FOR_A_PAUSE_MS));
    if (unranked) throw notAdmitted(unranked, replay);
  }
  // Without chance, anyone may learn the pilot's way and follow its ghost: only its whole run is a copy.
  const isCopy = known
    ? !known.coincide && replay.inputs === known.pilotInputs
    : await copiesPilot(replay);
  if (isCopy) throw notAdmitted("pilot-copy", replay);
}

/** Proves the body of a `POST /api/scores`, or throws. All that is cheap to check comes first. */
export async function checkSubmission(bytes: Uint8Array, nowMs: number): Promise<ProvedGame> {
  const body = readBody(bytes);
  const name = readName(body.name);
  const declared = checkReplay(body.replay, SHARED_REPLAY_LIMITS);
  const daily = dayOf(declared, nowMs);
  const claimed = { ...declared, daily };
  const unranked = whyUnranked(claimed);
  if (unranked) throw notAdmitted(unranked, claimed);

  const { status, score, replay } = await verifyReplay(claimed, SHARED_REPLAY_LIMITS);
  if (status === "running") throw notAdmitted("unfinished", replay);
  const known = await knownRunsOf(replay);
  if (replay.player === "person") await checkPersonsPlay(replay, known);
  return {
    ...identityOf(replay, name, known),
    keyDigest: body.key && digestOf(body.key),
    name,
    setup: setupKey(replay),
    revision: replay.revision,
    player: replay.player as RankedPlayer,
    daily: daily ?? null,
    score,
    replay: JSON.stringify(replay),
  };
}
