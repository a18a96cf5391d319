import { REPLAY_LIMITS } from "../../web/engine/replay/format.ts";
import { parseReplay } from "../../web/engine/replay/parse.ts";
import type { Command } from "./command.ts";
import { readLimited } from "./files.ts";
import { describeStatus, parseHttpUrl, readAnswer, urlBelow, whyUnreachable } from "./http.ts";
import { print } from "./streams.ts";

/** A server may take a while to play a long game again. */
const PATIENCE_MS = 90_000;

/** Its answer, which is JSON whether it takes the score or not. */
async function post(url: URL, body: object): Promise<object> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((error) => {
    throw new Error(`send: cannot reach ${url.host}: ${whyUnreachable(error)}`);
  });
  const answer = await readAnswer(response).then(JSON.parse).catch(() => undefined);
  if (response.ok && typeof answer?.rank === "number") return answer;
  if (typeof answer?.error === "string" && response.status !== 404) {
    throw new Error(`send: refused: ${answer.error}`);
  }
  throw new Error(
    `send: ${url.host}${url.pathname} is no leaderboard; ${describeStatus(response)}`,
  );
}

export const send: Command = {
  summary: "Send a replay to a leaderboard",
  operands: "FILE",
  flags: {
    to: { value: "URL", required: true, help: "The address of the server's page" },
    name: { value: "NAME", required: true, help: "The name to enter it under" },
  },
  notes: "Prints the entry as JSON. Exits with 1 if the server refuses it.",

  async run(call) {
    const [path] = call.expect("FILE");
    const [server] = call.parsed("to", parseHttpUrl, "an http or https URL");
    const name = call.text("name");
    const replay = parseReplay(await readLimited(path, REPLAY_LIMITS.bytes));
    print(JSON.stringify(await post(urlBelow(server, "api/scores"), { name, replay })));
  },
};
