import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { wholeWorldWanted } from "../../draw/world/maps/zoom.ts";
import { useLifetime } from "../hooks.ts";
import { bindings } from "../keys/bindings.ts";
import { keyLabel } from "../keys/key_names.ts";
import { attachViewingKey } from "../keys/viewing_key.ts";
import { IconButton } from "../parts/icon.tsx";
import { uiTexts } from "../texts.ts";
import type { Live } from "./live.ts";

const LENS = "M10.5 4a6.5 6.5 0 1 0 .1 0M15.5 15.5L20 20M8 10.5h5";
const PLUS = "M10.5 8v5";

/** Switches a `WorldPainter` between the view around the head and the whole world. So does a key. */
export function ZoomButton({ live }: { live: Live }): VNode {
  const over = live.phase.value === "over";
  // A recording that stops short is over too, but the view draws back only when its game is.
  const drawsBack = over && live.scene.status !== "running";
  const whole = useSignal(drawsBack);
  const words = uiTexts.value[whole.value ? "zoomIn" : "zoomOut"];
  const [key] = bindings.value.zoom;

  function toggle(): void {
    wholeWorldWanted.set(live.scene, whole.value = !whole.value);
  }

  useLifetime((signal) => {
    whole.value = drawsBack;
    signal.addEventListener("abort", () => wholeWorldWanted.delete(live.scene));
    attachViewingKey("zoom", live, toggle, signal);
  }, [live, over, live.round.value]);

  return (
    <IconButton
      class="icon-button zoom-button"
      path={whole.value ? LENS + PLUS : LENS}
      label={key ? `${words} (${keyLabel(key)})` : words}
      // A click leaves the focus with the game, or Enter would zoom where the player means to pause.
      onMouseDown={(event) => event.preventDefault()}
      onClick={toggle}
    />
  );
}

/** For games in which seeing the whole world during play would be unfair. */
export function ZoomButtonAfterEnd({ live }: { live: Live }): VNode | null {
  return live.phase.value === "over" ? <ZoomButton live={live} /> : null;
}
