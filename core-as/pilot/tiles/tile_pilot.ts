import { Progress } from "../../abi/buffers";
import { Input } from "../../abi/input";
import { Cause } from "../../abi/outcome";
import { Twist } from "../../abi/tiles";
import { opposite } from "../../kernel/point";
import { TileGame } from "../../tiles/tile_game";
import { Pilot } from "../pilot";
import { Plan } from "./plan";
import { SeenBoard } from "./seen_board";
import { Rehearsal } from "./rehearsal";

/** Follows a rehearsed plan for as long as it holds, and then makes another, in slices. */
export abstract class TilePilot extends Pilot {
  protected readonly rehearsal: Rehearsal;
  protected readonly plan: Plan;
  protected readonly seen: SeenBoard;
  private hasLooked: bool = false;
  private isPlanning: bool = false;

  constructor(private readonly tileGame: TileGame) {
    super();
    const rehearsal = new Rehearsal(tileGame);
    this.rehearsal = rehearsal;
    this.plan = new Plan(tileGame, rehearsal);
    this.seen = new SeenBoard(tileGame);
  }

  /** In the dark, takes in what is lit. True if that calls for another plan. */
  protected abstract look(): bool;

  /** In the dark, turns the rehearsal's game into one that holds only what the pilot knows. */
  protected abstract imagine(): void;

  /** `wasSurprised` unless the last plan was played to its end. */
  protected abstract startPlanning(wasSurprised: bool): void;

  /** Does a slice in the rehearsal, and returns how far it has come. It may end without a plan. */
  protected abstract continuePlanning(): i32;

  plannedCells(): usize {
    return this.plan.cellsAddress;
  }

  protected reset(): void {
    this.plan.clear();
    this.seen.forget();
    this.hasLooked = this.isPlanning = false;
  }

  protected think(): i32 {
    if (!this.hasLooked) this.review();
    if (!this.isPlanning) return Progress.Done;
    this.rehearsal.begin();
    if (this.tileGame.has(Twist.Dark)) this.imagine();
    const progress = this.continuePlanning();
    this.isPlanning = progress < Progress.Done;
    if (!this.isPlanning && this.plan.length == 0) this.planOneStep();
    this.rehearsal.end();
    return progress;
  }

  protected choose(): Input {
    while (this.think() < Progress.Done);
    this.hasLooked = false;
    return this.plan.take();
  }

  protected foreseeAfter(choice: Input): void {
    const plan = this.plan;
    for (let step = 0; step < plan.length; step++) {
      if (!this.foresee(plan.inputAt(step) & ~Input.Boost)) return;
    }
  }

  private review(): void {
    const plan = this.plan;
    const hasDiscovery = this.tileGame.has(Twist.Dark) && this.look();
    const wasSurprised = hasDiscovery || (plan.length > 0 && !plan.holds);
    this.hasLooked = true;
    if (plan.length > 0 && !wasSurprised) return;
    plan.clear();
    this.isPlanning = true;
    this.startPlanning(wasSurprised);
  }

  /** Straight on, or to a side where that is barred. */
  private planOneStep(): void {
    this.rehearsal.rewind(0);
    const snakes = this.tileGame.snakes;
    let way = snakes.own.heading;
    if (snakes.obstacle(way) != Cause.None) {
      way = (way + 1) & 3;
      if (snakes.obstacle(way) != Cause.None) way = opposite(way);
    }
    this.rehearsal.play(way);
    this.plan.adopt(1);
  }
}
