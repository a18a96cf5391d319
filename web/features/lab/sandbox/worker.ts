// A bot's own thread. Its first message says that it is ready; each later one answers a request.

import { Interpreter } from "./interpreter.ts";
import type { Reply } from "./protocol.ts";

/** A file beside this one, filled in by the build. */
declare const INTERPRETER_FILE: string;

const reply: (reply: Reply) => void = (message) => postMessage(message);

async function serve(): Promise<void> {
  const response = await fetch(INTERPRETER_FILE);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const interpreter = await Interpreter.open(await response.arrayBuffer());
  onmessage = ({ data }) => reply(interpreter.answer(data));
  reply({ log: [] });
}

serve().catch((error) => reply({ fault: { kind: "not-loaded", detail: String(error) }, log: [] }));
