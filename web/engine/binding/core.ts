import { Area, Capacity } from "../../../core-as/abi/buffers.ts";
import type { ModeId } from "../../../core-as/abi/mode.ts";
import { SeatSlot, Slot } from "../../../core-as/abi/slot.ts";
import { type CoreExports, returnInstance, takeInstance } from "./instances.ts";

/** A setup as the core takes it. */
export interface CoreSetup {
  readonly id: ModeId;
  readonly revision: number;
  /** By place. At most one is bytes. */
  readonly options: ReadonlyMap<number, number | Uint8Array>;
}

export interface CoreState {
  readonly objects: Uint8Array;
  readonly tables: Uint8Array;
}

/** Making a buffer costs ten times what filling a small one does, so small copies share buffers this large. */
const SHARED_BYTES = 16_384;

let shared = new Uint8Array(SHARED_BYTES);
let sharedEnd = 0;

function copyOf(bytes: Uint8Array): Uint8Array {
  if (bytes.length > SHARED_BYTES / 2) return new Uint8Array(bytes);
  if (sharedEnd + bytes.length > SHARED_BYTES) {
    [shared, sharedEnd] = [new Uint8Array(SHARED_BYTES), 0];
  }
  shared.set(bytes, sharedEnd);
  return shared.subarray(sharedEnd, sharedEnd += bytes.length);
}

function openOn(wasm: CoreExports, { id, revision, options }: CoreSetup): boolean {
  const text = [...options.values()].find((value) => typeof value !== "number") ?? [];
  const textAt = wasm.clear(text.length);
  if (!textAt) return false;
  new Uint8Array(wasm.memory.buffer).set(text, textAt);
  const numbersAt = wasm.addressOf(Area.Options);
  const numbers = new Int32Array(wasm.memory.buffer, numbersAt, Capacity.Options).fill(0);
  for (const [place, value] of options) {
    numbers[place] = typeof value === "number" ? value : value.length;
  }
  return wasm.open(id, revision) !== 0;
}

/** One Wasm instance that holds one game, with views of its memory. Only the engine sees it. */
export class Core {
  /** The inputs of the next `run`, which leaves the effective ones in their place. */
  inputs!: Uint8Array;
  bytes!: Uint8Array;
  words!: Int32Array;
  readonly #module: WebAssembly.Module;
  readonly #slotsAt: number;
  readonly #seatsAt: number;
  // All of the game's state.
  #objects!: Uint8Array;
  #tables!: Uint8Array;
  #observed?: Uint8Array;

  /** Undefined if there is too little memory. */
  static async open(module: WebAssembly.Module, setup: CoreSetup): Promise<Core | undefined> {
    const wasm = await takeInstance(module).catch((error) => {
      if (!(error instanceof RangeError)) throw error;
    });
    if (wasm && openOn(wasm, setup)) return new Core(module, wasm);
    if (wasm) returnInstance(module, wasm);
  }

  private constructor(module: WebAssembly.Module, readonly wasm: CoreExports) {
    this.#module = module;
    this.#slotsAt = wasm.addressOf(Area.Slots) / 4;
    this.#viewMemory();
    this.#seatsAt = this.slot(Slot.SeatRecords) / 4;
  }

  /** The same array each time, for as long as its length is the same. Undefined if there is too little memory. */
  observe(radius: number, length: number): Uint8Array | undefined {
    const start = this.wasm.observe(radius);
    // Growing memory empties every view of it.
    if (this.bytes.length === 0) this.#viewMemory();
    if (!start) return undefined;
    if (this.#observed?.length !== length) {
      this.#observed = this.bytes.subarray(start, start + length);
    }
    return this.#observed;
  }

  /** Exact up to 2⁵³. */
  slot(slot: Slot): number {
    return this.#number(this.#slotsAt + 2 * slot);
  }

  seatSlot(seat: number, slot: SeatSlot): number {
    return this.#number(this.#seatsAt + 2 * (seat * SeatSlot.Count + slot));
  }

  /** 16 hexadecimal digits. */
  hash(): string {
    const at = this.#slotsAt + 2 * Slot.Hash;
    const hex = (word: number): string => (word >>> 0).toString(16).padStart(8, "0");
    return hex(this.words[at + 1]) + hex(this.words[at]);
  }

  get stateBytes(): number {
    return this.#objects.length + this.#tables.length;
  }

  /** A copy of the game's state. It fits any core of the same setup, whatever its build. */
  save(): CoreState {
    return { objects: copyOf(this.#objects), tables: copyOf(this.#tables) };
  }

  restore({ objects, tables }: CoreState): void {
    this.#objects.set(objects);
    this.#tables.set(tables);
    this.wasm.restored();
  }

  /** Like restoring what `other` would save, with one copy and no new memory. */
  copyFrom(other: Core): void {
    this.restore({ objects: other.#objects, tables: other.#tables });
  }

  /** Hands the instance on. Nothing may use this core afterwards. */
  close(): void {
    returnInstance(this.#module, this.wasm);
  }

  #viewMemory(): void {
    const { buffer } = this.wasm.memory;
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.inputs = new Uint8Array(buffer, this.wasm.addressOf(Area.Inputs), Capacity.Inputs);
    this.#objects = this.bytes.subarray(this.slot(Slot.ObjectsStart), this.slot(Slot.ObjectsEnd));
    this.#tables = this.bytes.subarray(this.slot(Slot.TablesStart), this.slot(Slot.TablesEnd));
  }

  #number(at: number): number {
    return this.words[at + 1] * 2 ** 32 + (this.words[at] >>> 0);
  }
}
