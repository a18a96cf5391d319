import { startServer } from "../../web/server/mod.ts";
import type { Command } from "./command.ts";
import { PAGE_FOLDER } from "./page_folder.ts";
import { onStopSignal } from "./signals.ts";
import { print } from "./streams.ts";

export const serve: Command = {
  summary: "Serve the game, and print its URL",
  operands: "",
  flags: {
    port: { value: "N", help: "The port (8000); 0 picks a free one" },
    host: { value: "ADDRESS", help: "Where to listen (127.0.0.1); 0.0.0.0 lets others join" },
  },

  async run(call) {
    call.expect();
    const server = await startServer({
      port: call.value<number>("port", { min: 0, max: 65535 }) ?? 8000,
      host: call.text("host") ?? "127.0.0.1",
      pageFolder: PAGE_FOLDER,
    });
    const stopRequested = new Promise<void>((resolve) => onStopSignal(resolve));
    server.urls.forEach(print);
    await stopRequested;
    await server.stop();
  },
};
