/**
 * Calls `lift` for each of the pointers in `down` once it is up, until `signal` aborts. The system
 * may keep a release from the page, so every other sign of one counts too.
 */
export function attachLifts(
  down: ReadonlyMap<number, unknown>,
  lift: (pointerId: number, atMs: number) => void,
  signal: AbortSignal,
): void {
  function liftOne({ pointerId, timeStamp }: PointerEvent): void {
    if (down.has(pointerId)) lift(pointerId, timeStamp);
  }

  function liftAll({ timeStamp }: Event): void {
    for (const pointerId of down.keys()) lift(pointerId, timeStamp);
  }

  const first = { signal, capture: true };
  addEventListener("pointerup", liftOne, first);
  addEventListener("pointercancel", liftOne, first);
  addEventListener("pointermove", (event) => event.buttons & 1 || liftOne(event), first);
  // It goes to the document when the element under a finger is removed, and that finger is still down.
  addEventListener(
    "lostpointercapture",
    (event) => event.target === document || liftOne(event),
    first,
  );
  // A pointer is primary when no other is down.
  addEventListener("pointerdown", (event) => event.isPrimary && liftAll(event), first);
  addEventListener("blur", liftAll, { signal });
}
