import type { Context, MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";

/** An origin as a policy spells it, or nothing if the text is more or less than an origin. */
export function parseOrigin(text: string): string | undefined {
  const form = /^https?:\/\/((\*\.)?[\p{L}\p{N}.-]+)(:\d+)?\/?$/iu;
  return form.test(text) ? URL.parse(text)?.origin : undefined;
}

/** Safari 15 and every other browser on iOS 15, which do not know `'wasm-unsafe-eval'`. */
const WASM_COUNTS_AS_EVAL = /\bVersion\/15\.| OS 15_\d\S* like Mac/;

function wasmSource({ req }: Context): string {
  const agent = req.header("User-Agent") ?? "";
  return WASM_COUNTS_AS_EVAL.test(agent) ? "'unsafe-eval'" : "'wasm-unsafe-eval'";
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
      connectSrc: ["'self'"],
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
  });
  return async (context, next) => {
    if (!context.req.path.startsWith("/assets/")) return secure(context, next);
    // The rest counts only for a document or a worker, and would add 500 bytes to each of these files.
    await next();
    context.header("X-Content-Type-Options", "nosniff");
  };
}
