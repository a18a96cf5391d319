import type { Frame } from "../../painter.ts";
import type { Marker } from "../../world/markers.ts";
import { WorldLook } from "../../world/world_look.ts";

export class LargeSandboxLook extends WorldLook {
  override markers({ palette }: Frame): Marker[] {
    return this.core.items(1).map(({ x, y }) => ({ x, y, colour: palette.food }));
  }
}
