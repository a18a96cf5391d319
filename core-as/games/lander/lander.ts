import { EventKind } from "../../abi/event";
import { Input } from "../../abi/input";
import { Cause } from "../../abi/outcome";
import { fold } from "../../kernel/hash";
import { option } from "../../kernel/options";
import { Point, pointAt } from "../../kernel/point";
import { emit, publishFigure } from "../../kernel/shared";
import { SoloGame } from "../../kernel/solo_game";
import { LanderField, LanderFigure, LanderLimit, LanderOption, Parts } from "./abi";
import { Craft } from "./craft";
import { Guide } from "./guide";

const INTERVAL_MS = 10;
/** For each unit of speed by which a landing is under the limit. */
export const SOFTNESS_POINTS = 100;


@final
export class Lander extends SoloGame {
  readonly craft: Craft = new Craft();
  private readonly guide: Guide = new Guide();
  /** Whether the last input asked for thrust. Only the beep depends on it, so it is not hashed. */
  private pressed: bool = false;

  protected start(seed: u32): void {
    this.intervalMs = INTERVAL_MS;
    this.pressed = false;
    this.craft.reset(LanderLimit.StartHeight, 0, option(LanderOption.Fuel) * Parts.Fuel);
  }

  reseed(seed: u32): void {}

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
    super.publishState();
    publishFigure(LanderFigure.Height, craft.height);
    publishFigure(LanderFigure.Speed, craft.speed);
    publishFigure(LanderFigure.Fuel, craft.fuel);
    publishFigure(LanderFigure.Firing, <i64>craft.firing);
    publishFigure(LanderFigure.Safe, <i64>craft.safe);
    publishFigure(LanderFigure.FuelPoints, this.fuelPoints());
    publishFigure(LanderFigure.SoftnessPoints, this.softnessPoints());
  }
}
