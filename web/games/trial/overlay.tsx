import type { VNode } from "preact";
import { showsWhole } from "../../draw/tiles/mod.ts";
import type { Live } from "../../ui/game/live.ts";
import { ZoomButtonAfterEnd } from "../../ui/game/zoom_button.tsx";

export function Overlay({ live }: { live: Live }): VNode | null {
  return showsWhole(live.scene.board) ? null : <ZoomButtonAfterEnd live={live} />;
}
