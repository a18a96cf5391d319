import { signal } from "@preact/signals";

export const MOST_PLAYERS = 4;

export const KEY_SETS = ["arrows", "wasd", "ijkl", "numpad"] as const;
export type KeySet = (typeof KEY_SETS)[number];

/** The first is the lower half of an upright screen, and the left one of any other. */
export const HALVES = ["first half", "second half"] as const;

/** What one person plays with. */
export type Device = KeySet | (typeof HALVES)[number] | `gamepad ${number}`;

/** Who plays with what. A seat that nobody has joined answers to the device that it suggests. */
export class Seating {
  /** By seat. */
  readonly joined = signal<readonly (Device | undefined)[]>([]);

  /** Each seat's device: the one that joined it, or else one that is free. */
  devices(players: number, prefersTouch: boolean): Device[] {
    const joined = this.joined.value.slice(0, players);
    const free = [...prefersTouch ? HALVES : [], ...KEY_SETS].filter((each) =>
      !joined.includes(each)
    );
    return Array.from({ length: players }, (_, seat) => joined[seat] ?? free.shift()!);
  }

  /** The seat that a device has joined, if it is one of so many. */
  seatOf(device: Device, players: number): number | undefined {
    const seat = this.joined.value.indexOf(device);
    return seat >= 0 && seat < players ? seat : undefined;
  }

  /** A new device takes the seat that suggests it, or else the first that is free. There may be none. */
  join(device: Device, players: number, prefersTouch: boolean): number | undefined {
    const devices = this.devices(players, prefersTouch);
    const seat = devices.includes(device)
      ? devices.indexOf(device)
      : devices.findIndex((_, seat) => !this.joined.value[seat]);
    if (seat < 0) return undefined;
    if (this.joined.value[seat] !== device) this.#seat(seat, device);
    return seat;
  }

  leave(seat: number): void {
    this.#seat(seat, undefined);
  }

  #seat(seat: number, device?: Device): void {
    const joined = this.joined.value.map((each) => each === device ? undefined : each);
    joined[seat] = device;
    this.joined.value = joined;
  }
}
