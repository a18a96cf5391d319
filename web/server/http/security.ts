import type { MiddlewareHandler } from "hono";

/** An origin as a policy spells it, or nothing if the text is more or less than an origin. */
export function parseOrigin(text: string): string | undefined {
  const form = /^https?:\/\/((\*\.)?[\p{L}\p{N}.-]+)(:\d+)?\/?$/iu;
  return form.test(text) ? URL.parse(text)?.origin : undefined;
}

/**
 * Safari 15, every other browser on iOS 15, and Chrome 90 to 96. The page is built for them, but they
 * do not know `'wasm-unsafe-eval'`, and compile no Wasm without `'unsafe-eval'`.
 */
const WASM_COUNTS_AS_EVAL = /\bVersion\/15\.| OS 15_\d\S* like Mac|Chrome\/9[0-6]\./;

function policyOf(embedders: readonly string[], wasmSource: string): string {
  return [
    "default-src 'none'",
    `script-src 'self' ${wasmSource}`,
    "style-src 'self'",
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "connect-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors ${embedders.join(" ") || "'none'"}`,
  ].join("; ");
}

/** Lets the page load only its own files, and be framed only by `embedders`. */
export function securityHeaders(embedders: readonly string[]): MiddlewareHandler {
  const strict = policyOf(embedders, "'wasm-unsafe-eval'");
  const dated = policyOf(embedders, "'unsafe-eval'");
  return async (context, next) => {
    await next();
    const { headers } = context.res;
    const isDated = WASM_COUNTS_AS_EVAL.test(context.req.header("User-Agent") ?? "");
    headers.set("Content-Security-Policy", isDated ? dated : strict);
    // Only a document's policy counts, so caches may go on sharing all other files.
    if (/^\/$|\.html$/.test(context.req.path)) headers.append("Vary", "User-Agent");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Referrer-Policy", "no-referrer");
    // Boards change, and a removed replay must not live on in a cache.
    if (!headers.has("Cache-Control")) headers.set("Cache-Control", "no-store");
  };
}
