// The page's side of docs/http.md. Addresses are relative, as the page may be in any folder.

import {
  API_PATHS,
  type ApiError,
  type CurrentEntry,
  type Entry,
  ERROR_STATUSES,
  type LeaderboardPage,
  type Receipt,
  type Submission,
} from "../../scores/api.ts";

export const TIMEOUT_MS = 30_000;

/** The host has no leaderboard; it did not answer; or it answered that it cannot just now. */
export type Outage = "absent" | "unreachable" | "busy";

/** A request that may succeed another time. */
export class OutageError extends Error {
  override name = "OutageError";

  constructor(readonly outage: Outage, readonly retryAfterMs?: number) {
    super(`leaderboard: ${outage}`);
  }
}

/** A request that the server understood and will never grant. */
export class RefusedError extends Error {
  override name = "RefusedError";

  constructor(readonly refusal: ApiError) {
    super(refusal.error);
  }
}

/** `Retry-After` is in seconds, or from some proxies a date. */
function retryAfterMsOf({ headers }: Response): number | undefined {
  const text = headers.get("Retry-After")?.trim() ?? "";
  const delayMs = /^\d+$/.test(text) ? 1000 * Number(text) : Date.parse(text) - Date.now();
  return delayMs >= 0 ? delayMs : undefined;
}

function parseJson(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

/** A newer server may have codes that this page lacks, but with 404 or 405 such a code is a host's own. */
function isRefusal(status: number, { error, code }: Record<string, unknown>): boolean {
  if (typeof error !== "string" || typeof code !== "string") return false;
  return code in ERROR_STATUSES || (status !== 404 && status !== 405);
}

/** A plain host answers an unknown address in many ways, some with 200, so only the body tells. */
export async function ask<Answer>(
  path: string,
  isAnswer: (body: Record<string, unknown>) => boolean,
  request?: RequestInit,
): Promise<Answer> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  let response: Response, text: string;
  try {
    response = await fetch(path, { ...request, signal: timeout.signal });
    text = await response.text();
  } catch {
    throw new OutageError("unreachable");
  } finally {
    clearTimeout(timer);
  }
  const { ok, status } = response;
  const body = status === 204 ? {} : parseJson(text);
  if (ok && body && isAnswer(body)) return body as Answer;
  if (status === 429 || status === 503) throw new OutageError("busy", retryAfterMsOf(response));
  if (status === 408 || (status >= 500 && status !== 501)) throw new OutageError("unreachable");
  if (!ok && body && isRefusal(status, body)) {
    throw new RefusedError({ error: body.error, code: body.code } as ApiError);
  }
  // A proxy in front of the server may have a smaller limit than the server.
  if (status === 413) throw new RefusedError({ error: "HTTP 413", code: "replay-too-long" });
  throw new OutageError("absent");
}

function isEntry(entry: Partial<Entry> | null): boolean {
  return [entry?.id, entry?.rank, entry?.score].every(Number.isInteger) &&
    typeof entry?.name === "string" && Date.parse(entry.playedAt ?? "") >= 0;
}

export function withBearerKey(key: string | undefined): RequestInit {
  return key ? { headers: { Authorization: `Bearer ${key}` } } : {};
}

function hasEntries({ entries }: Record<string, unknown>): boolean {
  return Array.isArray(entries) && entries.every(isEntry);
}

export function sendScore({ name, replay, key }: Submission): Promise<Receipt> {
  return ask(API_PATHS.scores, isEntry, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ name, replay, key }),
  });
}

export function fetchLeaderboard(query: URLSearchParams): Promise<LeaderboardPage> {
  return ask(`${API_PATHS.scores}?${query}`, hasEntries);
}

/** An entry as it stands now, with its name's rank. Once it is removed, this is refused as `not-found`. */
export function fetchEntry(entryId: number): Promise<CurrentEntry> {
  return ask(`${API_PATHS.scores}/${entryId}?each=best`, isEntry);
}

/** The entry that a key made, if it made one. */
export async function fetchSent(key: string): Promise<Receipt | undefined> {
  return (await ask<{ entries: Receipt[] }>(API_PATHS.sent, hasEntries, withBearerKey(key)))
    .entries[0];
}

/** An entry that is gone already counts as deleted. */
export async function deleteEntry(entryId: number, key: string): Promise<void> {
  const isEmpty = (body: object): boolean => Object.keys(body).length === 0;
  try {
    await ask(`${API_PATHS.scores}/${entryId}`, isEmpty, {
      method: "DELETE",
      ...withBearerKey(key),
    });
  } catch (error) {
    if (!(error instanceof RefusedError && error.refusal.code === "not-found")) throw error;
  }
}

/** False on a static host, and undefined if the host does not answer. */
export async function hostHasLeaderboard(): Promise<boolean | undefined> {
  try {
    await fetchLeaderboard(new URLSearchParams({ mode: "classic", limit: "1" }));
    return true;
  } catch (error) {
    if (!(error instanceof OutageError)) return true;
    return error.outage === "absent" ? false : undefined;
  }
}
