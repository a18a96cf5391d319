import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { inProject } from "../../scripts/build/paths.ts";

/** With `ulimit`, such as `-n 1024`, it runs under that limit of the shell's. */
export function spawnCoil(args, { ulimit, ...options } = {}) {
  const flags = ["run", "-A", "--quiet", "--config", inProject("deno.json")];
  const command = [Deno.execPath(), ...flags, inProject("scripts/cli/main.ts"), ...args];
  if (ulimit) command.unshift("sh", "-c", `ulimit ${ulimit} && exec "$@"`, "sh");
  return spawn(command[0], command.slice(1), options);
}

/** Runs `coil` to its end. */
export async function coil(args, input = "", options = {}) {
  const child = spawnCoil(args, options);
  // A command that refuses its arguments never reads its input.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    child.stdout.setEncoding("utf8").toArray(),
    child.stderr.setEncoding("utf8").toArray(),
    once(child, "close"),
  ]);
  return { code, stdout: stdout.join(""), stderr: stderr.join("") };
}

/** Starts `coil serve` on a free port, in a folder of its own. */
export async function serve(args = [], options = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "coil-"));
  const child = spawnCoil(["serve", "--port", "0", ...args], { cwd, ...options });
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (text) => log += text);
  const [url] = await Promise.race([
    once(createInterface({ input: child.stdout }), "line"),
    closed.then(() => Promise.reject(new Error(`coil serve ended: ${log}`))),
  ]);
  async function stop(signal = "SIGTERM") {
    // Deno's `child.kill` drops the exit code, and all that is logged while stopping.
    if (child.exitCode === null && child.signalCode === null) Deno.kill(child.pid, signal);
    const [code] = await closed;
    rmSync(cwd, { recursive: true, force: true });
    return code;
  }
  return { url, stop, log: () => log };
}

/** An empty folder that lasts until the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "coil-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
