// The memory that the binding reads and writes.

import { Area, Capacity, Field } from "../abi/buffers";
import { EventKind } from "../abi/event";
import { SeatSlot, Slot } from "../abi/slot";
import { claim, EVENT_COUNT_AT } from "./memory";
import { OPTIONS } from "./options";
import { Point, xOf, yOf } from "./point";

const RECORD_BYTES = Field.Count * 4;

const SLOTS = memory.data(Capacity.Slots * 8, 8);
export const INPUTS = memory.data(Capacity.Inputs);
const ITEMS = memory.data(Capacity.Items * RECORD_BYTES, 4);
const EVENTS = memory.data(Capacity.Events * RECORD_BYTES, 4);

let seatRecords: usize = 0;
let itemCount: i32 = 0;

export function addressOf(area: Area): usize {
  if (area == Area.Options) return OPTIONS;
  if (area == Area.Slots) return SLOTS;
  if (area == Area.Inputs) return INPUTS;
  return area == Area.Items ? ITEMS : EVENTS;
}

/** A game writes only the slots that it has, and must not show those of the game before. */
export function clearSlots(): void {
  memory.fill(SLOTS, 0, Capacity.Slots * 8);
  store<i64>(EVENT_COUNT_AT, 0);
}

export function claimSeatRecords(seats: i32): void {
  seatRecords = claim(seats * SeatSlot.Count * 8);
  publish(Slot.SeatRecords, seatRecords);
}

export function publish(slot: Slot, value: i64): void {
  store<i64>(SLOTS + slot * 8, value);
}

export function published(slot: Slot): i64 {
  return load<i64>(SLOTS + slot * 8);
}

export function publishFigure(figure: i32, value: i64): void {
  publish(Slot.Figures + figure, value);
}

// @ts-ignore: decorator
@inline
export function publishOfSeat(seat: i32, slot: SeatSlot, value: i64): void {
  store<i64>(seatRecords + (seat * SeatSlot.Count + slot) * 8, value);
}

/** The low 32 bits. */
// @ts-ignore: decorator
@inline
export function publishedOfSeat(seat: i32, slot: SeatSlot): i32 {
  return load<i32>(seatRecords + (seat * SeatSlot.Count + slot) * 8);
}

export function eventCount(): i64 {
  return load<i64>(EVENT_COUNT_AT);
}

export function emit(
  kind: EventKind,
  point: Point,
  value: i32 = 0,
  colour: i32 = 0,
  seat: i32 = 0,
): void {
  const address = EVENTS + ((<i32>eventCount()) & (Capacity.Events - 1)) * RECORD_BYTES;
  writeRecord(address, kind, point, value, colour);
  store<i32>(address, seat, Field.Seat * 4);
  store<i64>(EVENT_COUNT_AT, eventCount() + 1);
}

/** Adds to the list of items being made. Those past its capacity are left out. */
export function listItem(kind: i32, point: Point, value: i32 = 0, colour: i32 = 0): void {
  if (itemCount == Capacity.Items) return;
  writeRecord(ITEMS + itemCount++ * RECORD_BYTES, kind, point, value, colour);
}

/** Ends the list of items, and returns its length. */
export function finishItemList(): i32 {
  const count = itemCount;
  itemCount = 0;
  return count;
}

function writeRecord(address: usize, kind: i32, point: Point, value: i32, colour: i32): void {
  store<i32>(address, kind, Field.Kind * 4);
  store<i32>(address, xOf(point), Field.X * 4);
  store<i32>(address, yOf(point), Field.Y * 4);
  store<i32>(address, value, Field.Value * 4);
  store<i32>(address, colour, Field.Colour * 4);
}
