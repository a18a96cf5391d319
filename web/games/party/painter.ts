import { fitsScreen } from "../../draw/crowd/fit.ts";
import type { Size } from "../../draw/geometry.ts";
import type { Audience, Frame, Painter, Projection } from "../../draw/painter.ts";
import { fairSize } from "../../draw/world/camera.ts";
import type { Scene } from "../../engine/binding/scene.ts";
import { FollowingStage, MapStage, type Stage, wholeScale, WholeStage } from "./stages.ts";

/** A whole board is a map if it has more cells along a side than this, or cells of fewer pixels. */
const LONGEST_DETAILED_SIDE = 200;
const LEAST_DETAILED_PX = 3;

/** Draws Party for whoever is at the screen. By default that is the scene's seat. */
export class PartyPainter implements Painter {
  #stage?: Stage;
  #round?: number;

  constructor(
    private readonly scene: Scene,
    private readonly audience: Audience = { seats: [scene.seat], nameOf: () => undefined },
  ) {}

  get #showsWhole(): boolean {
    return this.audience.showsWhole || fitsScreen(this.scene);
  }

  fit(room: Size): Size {
    const side = Math.min(room.width, room.height);
    return this.#showsWhole ? { width: side, height: side } : fairSize(room);
  }

  paint(frame: Frame): Projection {
    const Wanted = this.#stageFor(frame);
    if (!(this.#stage instanceof Wanted) || frame.round !== this.#round) {
      this.#stage = new Wanted(this.scene, this.audience);
    }
    this.#round = frame.round;
    return this.#stage.paint(frame);
  }

  /** Nobody races a ghost in Party. */
  paintGhost(): void {}

  #stageFor(frame: Frame): typeof FollowingStage | typeof WholeStage | typeof MapStage {
    if (!this.#showsWhole && !frame.fastForwarding) return FollowingStage;
    const side = this.scene.board.width;
    const isDetailed = side <= LONGEST_DETAILED_SIDE &&
      wholeScale(frame, side) >= LEAST_DETAILED_PX;
    return isDetailed ? WholeStage : MapStage;
  }
}
