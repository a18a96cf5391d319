import type { Heading } from "../../../engine/binding/inputs.ts";
import { touchFirst } from "../../../ui/media.ts";
import type { PartyMatch } from "../party_match.ts";
import { type Device, MOST_PLAYERS, Seating } from "./seating.ts";

/** It outlasts a change of options, which opens the screen anew. */
export const seating = new Seating();

/** Takes what is done on each device to its seat. */
export class Players {
  /** `addSeat` opens the screen with one more. */
  constructor(readonly match: PartyMatch, private readonly addSeat: () => void) {}

  get count(): number {
    return this.match.game.seats;
  }

  get devices(): Device[] {
    return seating.devices(this.count, touchFirst.value);
  }

  has(device: Device): boolean {
    return seating.seatOf(device, this.count) !== undefined;
  }

  /** Before a round, one more person gets one more seat. During one, a free seat can still be joined. */
  join(device: Device): void {
    if (seating.join(device, this.count, touchFirst.value) !== undefined) return;
    if (this.match.phase.value !== "ready" || this.count === MOST_PLAYERS) return;
    seating.join(device, this.count + 1, touchFirst.value);
    this.addSeat();
  }

  steer(device: Device, heading: Heading, atMs: number): void {
    this.join(device);
    const seat = this.#seatOf(device);
    if (seat !== undefined) this.match.steer(seat, heading, atMs);
  }

  hold(device: Device, holder: string, atMs: number): void {
    if (this.devices.includes(device)) this.join(device);
    const seat = this.#seatOf(device);
    if (seat !== undefined) this.match.hold(seat, holder, atMs);
  }

  /** Someone who plays alone may use anything. */
  #seatOf(device: Device): number | undefined {
    return this.count === 1 ? 0 : seating.seatOf(device, this.count);
  }
}
