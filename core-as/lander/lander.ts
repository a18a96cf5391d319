import { EventKind } from "../abi/event";
import { Input } from "../abi/input";
import { LanderField, LanderLimit, LanderSlot, Parts } from "../abi/lander";
import { Option } from "../abi/option";
import { Cause } from "../abi/outcome";
import { Slot } from "../abi/slot";
import { Game } from "../kernel/game";
import { fold } from "../kernel/hash";
import { Point, pointAt, xOf, yOf } from "../kernel/point";
import { emit, option, publish, publishOwn } from "../kernel/shared";
import { Craft } from "./craft";
import { Guide } from "./guide";

const INTERVAL_MS = 10;
/** For each unit of speed by which a landing is under the limit. */
export const SOFTNESS_POINTS = 100;


@final
export class Lander extends Game {
  readonly craft: Craft = new Craft();
  private readonly guide: Guide = new Guide();
  /** Whether the last input asked for thrust. Only the beep depends on it, so it is not hashed. */
  private pressed: bool = false;

  protected start(seed: u32): void {
    this.intervalMs = INTERVAL_MS;
    this.pressed = false;
    this.craft.reset(LanderLimit.StartHeight, 0, option(Option.Fuel) * Parts.Fuel);
  }

  effective(input: Input): Input {
    return input == Input.Thrust && this.craft.fuel > 0 ? Input.Thrust : Input.None;
  }

  /** A press on an empty tank has no effect, so `step` never sees it. */
  play(input: Input): Input {
    const pressed = input == Input.Thrust;
    if (pressed && !this.pressed && this.craft.fuel == 0) this.beep();
    this.pressed = pressed;
    return super.play(input);
  }

  protected step(input: Input): void {
    const craft = this.craft;
    craft.step(input == Input.Thrust);
    fold(craft.height);
    if (craft.firing && craft.fuel == 0) this.beep();
    if (!craft.grounded) return;
    if (!craft.safe) return this.lose(Cause.Crash);
    this.score = this.fuelPoints() + this.softnessPoints();
    this.win();
  }

  probe(question: i32, x: i32, y: i32): i32 {
    return this.guide.answer(question, this.craft);
  }

  private beep(): void {
    emit(EventKind.TankEmpty, this.position());
  }

  private fuelPoints(): i32 {
    return this.craft.fuel / Parts.Fuel;
  }

  private softnessPoints(): i32 {
    return (SOFTNESS_POINTS / Parts.Speed) * (LanderLimit.CrashSpeed + this.craft.speed);
  }

  /** Between the craft's feet. */
  protected position(): Point {
    const x = LanderField.CraftLeft + LanderField.CraftWidth / 2;
    return pointAt(x, LanderField.GroundY - this.craft.height / Parts.Height);
  }

  protected publishState(): void {
    const craft = this.craft;
    publish(Slot.HeadX, xOf(this.position()));
    publish(Slot.HeadY, yOf(this.position()));
    publishOwn(LanderSlot.Height, craft.height);
    publishOwn(LanderSlot.Speed, craft.speed);
    publishOwn(LanderSlot.Fuel, craft.fuel);
    publishOwn(LanderSlot.Firing, <i64>craft.firing);
    publishOwn(LanderSlot.Safe, <i64>craft.safe);
    publishOwn(LanderSlot.FuelPoints, this.fuelPoints());
    publishOwn(LanderSlot.SoftnessPoints, this.softnessPoints());
  }
}
