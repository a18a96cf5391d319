import { join } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { inProject } from "../build/paths.ts";

export interface StaticHost {
  readonly url: string;
  stop(): Promise<void>;
}

/**
 * Serves the built page on loopback as a plain host would: from a subfolder, with no API.
 * `intercept` sees each path first, and may answer in the host's place.
 */
export function startStaticHost(
  folder: string = inProject("dist/page"),
  intercept?: (path: string) => Response | undefined | Promise<Response | undefined>,
): StaticHost {
  const prefix = "/games/coil/";
  const stopping = new AbortController();
  const options = { hostname: "127.0.0.1", port: 0, signal: stopping.signal, onListen(): void {} };
  const server = Deno.serve(options, async (request) => {
    const { pathname } = new URL(request.url);
    const answer = await intercept?.(pathname);
    if (answer) return answer;
    const file = pathname.slice(prefix.length) || "index.html";
    const body = pathname.startsWith(prefix) &&
      await Deno.readFile(join(folder, file)).catch(() => null);
    if (!body) return new Response("Not found", { status: 404 });
    return new Response(body, { headers: { "Content-Type": getMimeType(file) ?? "text/plain" } });
  });
  return {
    url: `http://127.0.0.1:${server.addr.port}${prefix}`,
    stop: () => (stopping.abort(), server.finished),
  };
}
