import { bindings } from "../../ui/keys/bindings.ts";
import { SPEEDS, type Viewing } from "./viewing.ts";

/** A jump is this share of the replay. */
const JUMP_SHARE = 0.1;

function changeSpeed({ speed }: Viewing, places: number): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.peek()) + places] ?? speed.peek();
}

function jump(viewing: Viewing, way: number): void {
  viewing.seek(viewing.position.peek() + way * Math.ceil(JUMP_SHARE * viewing.rerun.replay.steps));
}

/** By `KeyboardEvent.code`. */
const COMMANDS: Record<string, (viewing: Viewing) => void> = {
  Escape: (viewing) => viewing.pause(),
  ArrowLeft: (viewing) => viewing.stepBy(-1),
  ArrowRight: (viewing) => viewing.stepBy(1),
  ShiftArrowLeft: (viewing) => jump(viewing, -1),
  ShiftArrowRight: (viewing) => jump(viewing, 1),
  ArrowDown: (viewing) => changeSpeed(viewing, -1),
  ArrowUp: (viewing) => changeSpeed(viewing, 1),
  Home: (viewing) => viewing.seek(0),
  End: (viewing) => viewing.seek(Infinity),
};

/** The keys that start and pause a game play and pause a replay, and so does Space. */
function playKeys(): string[] {
  const { start, pause } = bindings.value;
  return [...start, ...pause, "Space"];
}

/** The speed menu and the seek bar keep no keys: the viewer's own do their work, and more. */
function isForControl({ key, target }: KeyboardEvent): boolean {
  const isIn = (selector: string): boolean => !!(target as Element).closest?.(selector);
  return isIn("dialog, input:not([type=range])") ||
    ((key === "Enter" || key === " ") && isIn("button, a"));
}

export function attachViewerKeys(viewing: Viewing, signal: AbortSignal): void {
  addEventListener("keydown", (event) => {
    const { code, shiftKey, repeat, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    if (ctrlKey || metaKey || altKey || defaultPrevented || isForControl(event)) return;
    const toggles = playKeys().includes(code);
    const command = COMMANDS[shiftKey ? `Shift${code}` : code];
    if (!toggles && !command) return;
    event.preventDefault();
    if (repeat && (toggles || !code.startsWith("Arrow"))) return;
    if (toggles) viewing.toggle();
    else command(viewing);
  }, { signal });
}
