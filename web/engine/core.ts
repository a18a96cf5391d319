import { Area, Capacity, Field } from "../../core-as/abi/buffers.ts";
import { Option } from "../../core-as/abi/option.ts";
import { Slot } from "../../core-as/abi/slot.ts";
import { catalog } from "./catalog.ts";
import { CoilError } from "./errors.ts";
import { type CoreExports, returnInstance, takeInstance } from "./instances.ts";
import { encodeOption } from "./options.ts";
import { type Setup, setupKey } from "./setup.ts";

/** An item or an event, as `Field` lays it out. */
export interface CoreRecord {
  kind: number;
  x: number;
  y: number;
  value: number;
  colour: number;
}

/** One Wasm instance that holds one game, with views of its memory. Not part of the public API. */
export class Core {
  /** The inputs of the next `run`, which leaves the effective ones in their place. */
  readonly inputs: Uint8Array;
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  readonly #module: WebAssembly.Module;
  readonly #slotsAt: number;

  static async open(
    module: WebAssembly.Module,
    setup: Setup,
    revision: number = catalog[setup.mode].revision,
  ): Promise<Core> {
    const { id, options } = catalog[setup.mode];
    const noMemory = new CoilError("no-memory", `${setupKey(setup)}: not enough memory here`);
    const wasm = await takeInstance(module).catch((error) => {
      throw error instanceof RangeError ? noMemory : error;
    });
    const values = new Int32Array(wasm.memory.buffer, wasm.addressOf(Area.Options), Option.Count);
    values.fill(0);
    for (const [name, spec] of Object.entries(options)) {
      values[spec.slot] = encodeOption(spec, setup.options[name]);
    }
    if (wasm.open(id, revision)) return new Core(module, wasm, setup, revision);
    returnInstance(module, wasm);
    throw noMemory;
  }

  private constructor(
    module: WebAssembly.Module,
    readonly wasm: CoreExports,
    readonly setup: Setup,
    readonly revision: number,
  ) {
    const { buffer } = wasm.memory;
    this.#module = module;
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.inputs = new Uint8Array(buffer, wasm.addressOf(Area.Inputs), Capacity.Inputs);
    this.#slotsAt = wasm.addressOf(Area.Slots) / 4;
  }

  /** Exact up to 2⁵³. */
  slot(slot: Slot): number {
    const at = this.#slotsAt + 2 * slot;
    return this.words[at + 1] * 2 ** 32 + (this.words[at] >>> 0);
  }

  /** One of the slots that the game's file in `abi/` names. */
  own(slot: number): number {
    return this.slot(Slot.Own + slot);
  }

  /** 16 hexadecimal digits. */
  hash(): string {
    const at = this.#slotsAt + 2 * Slot.Hash;
    const hex = (word: number): string => (word >>> 0).toString(16).padStart(8, "0");
    return hex(this.words[at + 1]) + hex(this.words[at]);
  }

  /** The items on the board, or the `limit` nearest where there are more. */
  items(limit: number = Capacity.Items): CoreRecord[] {
    const length = this.wasm.listItems(limit);
    return Array.from({ length }, (_, place) => this.#record(Area.Items, place));
  }

  /** The events since `Slot.EventCount` was `count`, as far back as the ring holds them. */
  eventsSince(count: number): CoreRecord[] {
    const end = this.slot(Slot.EventCount);
    const events: CoreRecord[] = [];
    for (let next = Math.max(count, end - Capacity.Events); next < end; next++) {
      events.push(this.#record(Area.Events, next % Capacity.Events));
    }
    return events;
  }

  /** Hands the instance on. Nothing may use this core afterwards. */
  close(): void {
    returnInstance(this.#module, this.wasm);
  }

  #record(area: Area, place: number): CoreRecord {
    const { words } = this;
    const at = this.wasm.addressOf(area) / 4 + place * Field.Count;
    return {
      kind: words[at + Field.Kind],
      x: words[at + Field.X],
      y: words[at + Field.Y],
      value: words[at + Field.Value],
      colour: words[at + Field.Colour],
    };
  }
}
