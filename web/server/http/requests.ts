import type { Context, Handler } from "hono";
import { Refusal } from "../refusal.ts";

export function allowOnly(methods: string): Handler {
  return (context) => {
    context.header("Allow", methods);
    throw new Refusal("method", `the method is ${context.req.method}; this route takes ${methods}`);
  };
}

export function bearerTokenOf({ req }: Context): string | undefined {
  return /^bearer +(\S+)$/i.exec(req.header("Authorization") ?? "")?.[1];
}
