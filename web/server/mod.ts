import { Hono } from "hono";
import { listen, type Listener } from "./listen.ts";
import { pageRoutes } from "./page.ts";

export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  readonly pageFolder: string;
}

export async function startServer({ host, port, pageFolder }: ServerSettings): Promise<Listener> {
  const app = new Hono().route("/", await pageRoutes(pageFolder));
  app.notFound((context) => context.json({ error: "there is nothing at this address" }, 404));
  return listen(host, port, app.fetch);
}
