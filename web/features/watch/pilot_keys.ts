import { bindings } from "../../ui/keys/bindings.ts";
import { keyLabel } from "../../ui/keys/key_names.ts";
import { isForPage } from "../../ui/keys/viewing_key.ts";
import type { PilotedMatch } from "./piloted_match.ts";
import { watchTexts } from "./texts.ts";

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

export function pilotKeyRows(): { name: string; labels: string[] }[] {
  const { swap, pace } = watchTexts.value.keys;
  const key = swapKey();
  const paceRow = { name: pace, labels: ["+", "−"] };
  return key ? [{ name: swap, labels: [keyLabel(key)] }, paceRow] : [paceRow];
}
