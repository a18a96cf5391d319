import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { bindings } from "../../ui/keys/bindings.ts";
import { keyLabel } from "../../ui/keys/key_names.ts";
import { Icon } from "../../ui/parts/icon.tsx";
import type { PlayContext } from "./context.ts";
import { playTexts } from "./texts.ts";

const OFFERED_FOR_MS = 8000;
const UNDO_ICON = "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3";

/** For a few seconds after Stop or Restart, the way back to the round that was cut short. */
export function UndoOffer({ match }: PlayContext): VNode {
  const round = match.abandoned.value;
  const label = playTexts.value.undo;
  const [key] = bindings.value.undo;

  useLayoutEffect(() => {
    if (!round) return;
    const timer = setTimeout(() => match.abandoned.value = undefined, OFFERED_FOR_MS);
    return () => clearTimeout(timer);
  }, [round]);

  return (
    <div class="undo-offer" aria-live="polite">
      {round && (
        <button
          key={round.id}
          type="button"
          class="button"
          aria-label={label}
          title={label}
          style={{ "--offered-for": `${OFFERED_FOR_MS}ms` }}
          onClick={() => match.undoRestart()}
        >
          <Icon path={UNDO_ICON} />
          <span>{label}</span>
          {key && <kbd aria-hidden="true">{keyLabel(key)}</kbd>}
        </button>
      )}
    </div>
  );
}
