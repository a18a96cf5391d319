/** Keeps the screen on until `signal` aborts, where the browser allows it. */
export async function stayAwake(signal: AbortSignal): Promise<void> {
  // Missing over plain http, and refused on a low battery: the game plays on either way.
  const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  if (signal.aborted) lock?.release();
  else signal.addEventListener("abort", () => lock?.release());
}
