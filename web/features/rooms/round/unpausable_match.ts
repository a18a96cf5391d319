import { Match } from "../../../ui/game/match.ts";

/** A match whose time is the room's. */
export class UnpausableMatch extends Match {
  /** The server has the round, so a reload or a look at another screen loses nothing. */
  override get atStake(): boolean {
    return false;
  }

  /** Whatever would pause only lets go of the keys, whose release may never come. */
  override pause(atMs: number): void {
    this.advanceTo(atMs);
    this.controls.pause();
  }
}
