import type { Context, MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";

/** An origin as a policy spells it, or nothing if the text is more or less than an origin. */
export function parseOrigin(text: string): string | undefined {
  const form = /^https?:\/\/((\*\.)?[\p{L}\p{N}.-]+)(:\d+)?\/?$/iu;
  return form.test(text) ? URL.parse(text)?.origin : undefined;
}

/** Safari 15 and every other browser on iOS 15. */
const WEBKIT_15 = /\bVersion\/15\.| OS 15_\d\S* like Mac/;

function isWebKit15({ req }: Context): boolean {
  return WEBKIT_15.test(req.header("User-Agent") ?? "");
}

/** WebKit 15 does not know `'wasm-unsafe-eval'`. */
function wasmSource(context: Context): string {
  return isWebKit15(context) ? "'unsafe-eval'" : "'wasm-unsafe-eval'";
}

/** Not every WebKit 15 takes `'self'` to cover sockets, and behind a proxy the page's host is unknown. */
function connectSource(context: Context): string {
  return isWebKit15(context) ? "'self' ws: wss:" : "'self'";
}

/** Lets the page load only its own files, and be framed only by `embedders`. */
export function securityHeaders(embedders: readonly string[]): MiddlewareHandler {
  const secure = secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'none'"],
      scriptSrc: ["'self'", wasmSource],
      styleSrc: ["'self'"],
      imgSrc: ["'self'", "data:", "blob:"],
      fontSrc: ["'self'"],
      connectSrc: [connectSource],
      manifestSrc: ["'self'"],
      workerSrc: ["'self'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: embedders.length > 0 ? [...embedders] : ["'none'"],
    },
    // Other sites may frame the page if they are named, and may show its preview.
    xFrameOptions: false,
    crossOriginResourcePolicy: false,
    // These need HTTPS, which is a proxy's business.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // No browser that runs the page knows these.
    xDownloadOptions: false,
    xXssProtection: false,
  });
  return async (context, next) => {
    if (!context.req.path.startsWith("/assets/")) return secure(context, next);
    // The rest counts only for a document or a worker, and would add 500 bytes to each of these files.
    await next();
    context.header("X-Content-Type-Options", "nosniff");
  };
}
