/** Calls `listener` in place of ending the process, on Ctrl+C or a request to terminate. */
export function onStopSignal(listener: () => void): void {
  Deno.addSignalListener("SIGINT", listener);
  Deno.addSignalListener(Deno.build.os === "windows" ? "SIGBREAK" : "SIGTERM", listener);
  // The terminal was closed. Under `nohup`, which takes the terminal away, that must stay ignored.
  if (Deno.stderr.isTerminal()) Deno.addSignalListener("SIGHUP", listener);
}
