import type { Frame } from "../../painter.ts";
import type { Marker } from "../../world/markers.ts";
import { WorldPainter } from "../../world/world_painter.ts";

export class LargeSandboxPainter extends WorldPainter {
  protected override markers({ palette }: Frame): Marker[] {
    return this.core.items(1).map(({ x, y }) => ({ x, y, colour: palette.food }));
  }
}
