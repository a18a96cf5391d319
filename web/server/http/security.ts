import type { MiddlewareHandler } from "hono";

/** An origin as a policy spells it, or nothing if the text is more or less than an origin. */
export function parseOrigin(text: string): string | undefined {
  const form = /^https?:\/\/((\*\.)?[\p{L}\p{N}.-]+)(:\d+)?\/?$/iu;
  return form.test(text) ? URL.parse(text)?.origin : undefined;
}

/** Lets the page load only its own files, and be framed only by `embedders`. */
export function securityHeaders(embedders: readonly string[]): MiddlewareHandler {
  const policy = [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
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
  return async (context, next) => {
    await next();
    const { headers } = context.res;
    headers.set("Content-Security-Policy", policy);
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Referrer-Policy", "no-referrer");
    // Boards change, and a removed replay must not live on in a cache.
    if (!headers.has("Cache-Control")) headers.set("Cache-Control", "no-store");
  };
}
