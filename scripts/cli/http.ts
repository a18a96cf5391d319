// What the commands that call a server share.

import { Buffer } from "node:buffer";

const MAX_ANSWER_BYTES = 65_536;

export function parseHttpUrl(text: string): URL | undefined {
  return /^https?:\/\//i.test(text) ? URL.parse(text) ?? undefined : undefined;
}

/** Joins a path to an address, as it was typed or copied from a browser. */
export function urlBelow(base: URL, path: string): URL {
  const url = new URL(base);
  url.hash = "";
  url.pathname = url.pathname.replace(/\/(index\.html)?$|$/, `/${path}`);
  return url;
}

export async function readAnswer({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    if ((size += chunk.length) > MAX_ANSWER_BYTES) {
      throw new Error(`its answer is over ${MAX_ANSWER_BYTES} bytes`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Redirects are told and not followed: most would turn a POST into a GET, and lose what was sent. */
export function describeStatus({ status, headers }: Response): string {
  const [location] = headers.get("Location")?.split("?") ?? [];
  return `it answered with status ${status}${location ? `, and points to ${location}` : ""}`;
}

/** The last and plainest part of a failed request's error. */
export function whyUnreachable(error: unknown): string {
  const { message, cause } = error as Error;
  return cause instanceof Error ? whyUnreachable(cause) : message.split(": ").at(-1)!;
}
