import type { PilotedMatch } from "../pilot/piloted_match.ts";
import { bindings } from "./bindings.ts";
import { isForPage } from "./keyboard.ts";

const SWAP_CODE = "KeyT";
/** By what is printed on the key: these signs lie in another place on every layout. */
const NOTCHES_BY_SIGN: Record<string, number> = { "+": 1, "=": 1, "-": -1 };

/** Keys that the player has given to the game keep that meaning. */
function isFree(code: string): boolean {
  return !Object.values(bindings.value).flat().includes(code);
}

/** The code of the key that takes over and hands back, if there is one. */
export function swapKey(): string | undefined {
  return isFree(SWAP_CODE) ? SWAP_CODE : undefined;
}

/** Lets keys swap the controls and change the pilot's pace, until `signal` aborts. */
export function attachPilotKeys(match: PilotedMatch, signal: AbortSignal): void {
  addEventListener("keydown", (event) => {
    const { key, code, repeat, timeStamp } = event;
    if (isForPage(event, match) || !isFree(code)) return;
    if (code === SWAP_CODE && !repeat) match.swapControls(timeStamp);
    else if (key in NOTCHES_BY_SIGN) match.changePace(NOTCHES_BY_SIGN[key]);
  }, { signal });
}
