import manifest from "../../package.json" with { type: "json" };
import { CoilError, escapeControls } from "../../web/engine/binding/errors.ts";
import { checkValue } from "../../web/engine/binding/checks.ts";
import { Call, type Command, UsageError } from "./command.ts";
import { commandHelp, overview } from "./help.ts";
import { print } from "./streams.ts";

// Loaded on demand, so that a bot does not wait for the server's libraries.
const COMMANDS: Record<string, () => Promise<Command>> = {
  serve: async () => (await import("./serve.ts")).serve,
  export: async () => (await import("./export.ts")).exportPage,
  bot: async () => (await import("./bot.ts")).bot,
  verify: async () => (await import("./verify.ts")).verify,
  pilot: async () => (await import("./pilot.ts")).pilot,
  match: async () => (await import("./match/match.ts")).match,
  send: async () => (await import("./send.ts")).send,
  scores: async () => (await import("./scores.ts")).scores,
  admin: async () => (await import("./admin.ts")).admin,
};

const asksForHelp = (argument: string): boolean => argument === "--help" || argument === "-h";
const standsForHelp = (word: string): boolean => word === "help" || asksForHelp(word);

async function main([name, ...args]: string[]): Promise<void> {
  if (name === "--version") return print(manifest.version);
  if (standsForHelp(name)) {
    const topic = args.find((argument) => !standsForHelp(argument));
    if (topic !== undefined) return main([topic, "--help"]);
    const loading = Object.entries(COMMANDS).map(async ([word, load]) => [word, await load()]);
    return print(overview(Object.fromEntries(await Promise.all(loading))));
  }
  // A misplaced --db=URL is named without its value, which may hold a password.
  checkValue("", "command", name?.replace(/=.*/s, "=…"), Object.keys(COMMANDS));
  const command = await COMMANDS[name]();
  if (args.some(asksForHelp)) return print(commandHelp(name, command));
  await command.run(new Call(name, command, args));
}

try {
  await main(Deno.args);
} catch (error) {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error instanceof Deno.errors.BrokenPipe) Deno.exit(0);
  console.error(`coil: ${escapeControls((error as Error).message)}`);
  const wrongCall = error instanceof UsageError ||
    (error instanceof CoilError && error.code === "setup");
  Deno.exit(wrongCall ? 2 : 1);
}
