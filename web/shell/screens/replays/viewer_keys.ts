import { SPEEDS, type Viewing } from "../../../play/replays/viewing.ts";

/** A jump is this share of the replay. */
const JUMP_SHARE = 0.1;

function changeSpeed({ speed }: Viewing, places: number): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.peek()) + places] ?? speed.peek();
}

function jump(viewing: Viewing, way: number): void {
  viewing.seek(viewing.position.peek() + way * Math.ceil(JUMP_SHARE * viewing.rerun.replay.steps));
}

/** By `KeyboardEvent.code`. Enter and P pause here as they do in a game. */
const COMMANDS: Record<string, (viewing: Viewing) => void> = {
  Space: (viewing) => viewing.toggle(),
  Enter: (viewing) => viewing.toggle(),
  KeyP: (viewing) => viewing.toggle(),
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

export function attachViewerKeys(viewing: Viewing, signal: AbortSignal): void {
  addEventListener("keydown", (event) => {
    const { code, shiftKey, repeat } = event;
    const command = COMMANDS[shiftKey ? `Shift${code}` : code];
    if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
    const activates = code === "Space" || code === "Enter";
    const ownsKey = activates ? "dialog, select, button, a" : "dialog, select";
    if ((event.target as Element).closest?.(ownsKey)) return;
    event.preventDefault();
    if (!repeat || code.startsWith("Arrow")) command(viewing);
  }, { signal });
}
