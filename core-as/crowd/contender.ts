import { BodyBits, Cell } from "../abi/cell";
import { Way } from "../abi/input";
import { NOWHERE, Point } from "../kernel/point";
import { GOLDEN_GAMMA, mix } from "../kernel/random";
import { TAIL_STAYED } from "../snake/slots";
import { Pace } from "../abi/crowd";
import { beside, cellAt, skinOf } from "./cells";

export const START_LENGTH = 5;
/** A snake this long grows no more, so that its length fits 16 bits. */
export const MOST_LENGTH = 60_000;
export const CONTENDER_BYTES = 36;

/** One snake, a seat's or a rival's: a record in the roster's array. */
@unmanaged
@final
export class Contender {
  head: usize;
  tail: usize;
  length: u16;
  growth: u16;
  /** The byte that it leaves in a cell, which holds its skin and its heading. */
  segment: u8;
  pace: u8;
  /** The `Way` in which the tail last moved. */
  tailWay: i8;
  /** Steps until a living rival thinks again, or until a dead snake returns. */
  wait: u8;
  randomState: u64;
  goal: Point;
  number: u16;
  boostedSteps: u8;
  /** Its recent turns to the right, less those to the left. */
  winding: i8;
  /** The cell in front of the head. Every step reads it for every snake, so it is kept ready. */
  ahead: usize;


  @inline get next(): Contender {
    return this.later(1);
  }

  /** The snake whose number is higher by `count`. */
  @inline later(count: i32): Contender {
    return changetype<Contender>(changetype<usize>(this) + count * CONTENDER_BYTES);
  }


  @inline get heading(): Way {
    return this.segment & BodyBits.WayMask;
  }


  @inline set heading(way: Way) {
    this.segment = <u8>((this.segment & ~BodyBits.WayMask) | way);
    this.ahead = beside(this.head, way);
  }


  @inline get skin(): i32 {
    return skinOf(this.segment);
  }


  @inline get canBoost(): bool {
    return <i32>this.length > START_LENGTH;
  }

  /** What counts in a head-on: a cell that it is growing in this move is not yet there. */
  @inline get lengthBeforeMove(): i32 {
    return <i32>this.length - <i32>(this.tailWay == TAIL_STAYED);
  }

  /** 64 bits from its own stream. */
  draw(): u64 {
    const state = this.randomState + GOLDEN_GAMMA;
    this.randomState = state;
    return mix(state);
  }

  /** Comes to life as a straight snake, laid from its tail. */
  spawn(tail: usize, heading: Way, length: i32): void {
    this.head = this.tail = tail;
    this.heading = heading;
    this.length = 1;
    this.growth = this.boostedSteps = this.winding = 0;
    this.pace = <u8>Pace.Plain;
    this.tailWay = TAIL_STAYED;
    this.wait = 1;
    this.goal = NOWHERE;
    while (<i32>this.length < length) this.extend();
  }

  /** Adds a cell in front. */
  extend(): void {
    store<u8>(this.head, this.segment);
    this.enter(this.ahead);
    this.length++;
  }


  @inline enter(address: usize): void {
    store<u8>(address, this.segment | BodyBits.Head);
    this.head = address;
    this.ahead = beside(address, this.heading);
  }


  @inline keepTail(): void {
    this.growth--;
    this.length++;
    this.tailWay = TAIL_STAYED;
  }


  @inline pullTail(): void {
    const tail = this.tail;
    const way = cellAt(tail) & BodyBits.WayMask;
    store<u8>(tail, Cell.Free);
    this.tail = beside(tail, way);
    this.tailWay = <i8>way;
  }
}
