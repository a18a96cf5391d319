/** Calls `listener` in place of ending the process, on Ctrl+C or a request to terminate. */
export function onStopSignal(listener: () => void): void {
  Deno.addSignalListener("SIGINT", listener);
  Deno.addSignalListener(Deno.build.os === "windows" ? "SIGBREAK" : "SIGTERM", listener);
}
