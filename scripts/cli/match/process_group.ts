import { type ChildProcess, spawn } from "node:child_process";

const IS_WINDOWS = Deno.build.os === "windows";

/** Its input closes when this process ends, even by a signal that cannot be caught. */
const WATCHDOG = 'read line; kill -s KILL -- "-$0"';

function killGroup(pid: number): void {
  try {
    if (!IS_WINDOWS) Deno.kill(-pid, "SIGKILL");
    else new Deno.Command("taskkill", { args: ["/pid", String(pid), "/t", "/f"] }).outputSync();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}

/**
 * Sees to it that a detached child, and all that it starts, ends no later than this process.
 * Returns the function that ends them now.
 */
export function tether({ pid }: ChildProcess): () => void {
  if (pid === undefined) return () => {};
  const watchdog = IS_WINDOWS ? undefined : spawn("/bin/sh", ["-c", WATCHDOG, String(pid)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  function end(): void {
    removeEventListener("unload", end);
    killGroup(pid!);
    watchdog?.kill("SIGKILL");
  }
  addEventListener("unload", end);
  return end;
}
