// The memory that `observe` fills. It is claimed at the first call, so most games never pay for it.

import { claim, commitClaims } from "./memory";

/** Whoever fills it may write this far past the end. */
const SPILL_BYTES = 32;

let start: usize = 0;
let end: usize = 0;

export function forgetObservations(): void {
  start = end = 0;
}

/** Nothing else is claimed once a game is open, so it grows in place. 0 if memory runs out. */
export function roomForObservations(bytes: usize): usize {
  if (start == 0) start = end = claim(0);
  const wanted = start + bytes + SPILL_BYTES;
  if (wanted <= end) return start;
  claim(wanted - end);
  const isCommitted = commitClaims();
  end = claim(0);
  return isCommitted ? start : 0;
}
