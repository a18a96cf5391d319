// A game of several seats, with a set and a text among its options, for testing those in the binding.

import { Input } from "../../core-as/abi/input";
import { Cause, Status } from "../../core-as/abi/outcome";
import { SeatSlot } from "../../core-as/abi/slot";
import { Game } from "../../core-as/kernel/game";
import { fold } from "../../core-as/kernel/hash";
import { Table } from "../../core-as/kernel/memory";
import { option, optionText } from "../../core-as/kernel/options";
import { Random, Stream } from "../../core-as/kernel/random";
import { publishOfSeat } from "../../core-as/kernel/shared";

export const RELAY_ID = 255;

const SEATS = 0;
const FLAGS = 1;
const COURSE = 2;
const DOUBLE = 1;
const LUCK = 2;

/** The course has a byte for each step, which is what pressing up in that step scores. Other inputs do nothing. */
export class Relay extends Game {
  private readonly scores: Table<i32> = new Table<i32>(option(SEATS));
  private readonly random: Random = new Random();

  constructor() {
    super(option(SEATS));
  }

  restart(seed: u32): void {
    this.steps = 0;
    this.over = false;
    this.intervalMs = 100;
    this.scores.clear();
    this.reseed(seed);
  }

  reseed(seed: u32): void {
    this.random.restart(seed, Stream.Items);
  }

  scoreOf(seat: i32): i64 {
    return this.scores[seat];
  }

  playStep(inputs: usize): void {
    let worth = <i32>load<u8>(optionText() + <usize>this.steps);
    if (option(FLAGS) & DOUBLE) worth *= 2;
    if (option(FLAGS) & LUCK) worth += this.random.below(1000);
    for (let seat = 0; seat < this.seats; seat++) {
      if (load<u8>(inputs + seat) == Input.Up) this.scores[seat] += worth;
      else store<u8>(inputs + seat, Input.None);
      fold(this.scores[seat]);
    }
    this.over = ++this.steps == option(COURSE);
  }

  protected publishState(): void {
    for (let seat = 0; seat < this.seats; seat++) {
      const lost = this.over && this.scores[seat] == 0;
      publishOfSeat(seat, SeatSlot.Score, this.scores[seat]);
      publishOfSeat(
        seat,
        SeatSlot.Status,
        lost ? Status.Lost : this.over ? Status.Won : Status.Running,
      );
      publishOfSeat(seat, SeatSlot.Cause, lost ? Cause.Time : Cause.None);
    }
  }
}
