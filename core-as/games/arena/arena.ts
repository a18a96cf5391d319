import { Progress } from "../../abi/buffers";
import { Input, Way } from "../../abi/input";
import { Cause } from "../../abi/outcome";
import { Slot } from "../../abi/slot";
import { START_LENGTH } from "../../crowd/contender";
import { Field } from "../../crowd/field";
import { Heads } from "../../crowd/heads";
import { Rivals } from "../../crowd/rivals";
import { Roster } from "../../crowd/roster";
import { effectiveFor, steerSeat } from "../../crowd/steering";
import { option } from "../../kernel/options";
import { Point, pointAt } from "../../kernel/point";
import { publish, publishFigure } from "../../kernel/shared";
import { SoloGame } from "../../kernel/solo_game";
import { observeGrid } from "../../snake/observe";
import { publishBoard, publishBody } from "../../snake/slots";
import { ArenaFigure, ArenaOption } from "./abi";
import { ArenaMoves } from "./moves";
import { admitRivals } from "./returns";
import { Standings } from "./standings";

const INTERVAL_MS = 70;
/** Three minutes. */
const ROUND_STEPS = 2571;
/** Rivals return further than this from the player: out of sight. */
const SIGHT = 32;
/** Rivals start further than this from the player. */
const START_DISTANCE = 10;
/** The most that each of the two parts of a winner's bonus can be. */
const BONUS_PART = 100;
const CELLS_PER_FOOD = 100;


@final
export class Arena extends SoloGame {
  readonly field: Field;
  readonly roster: Roster;
  readonly moves: ArenaMoves;
  private readonly heads: Heads;
  private readonly rivals: Rivals;
  private readonly standings: Standings;
  private built: bool = false;
  private bonus: i32 = 0;

  constructor() {
    super();
    const field = new Field(option(ArenaOption.Size), CELLS_PER_FOOD);
    const roster = new Roster(field, 1, option(ArenaOption.Rivals));
    this.field = field;
    this.roster = roster;
    this.moves = new ArenaMoves(field, roster);
    this.heads = new Heads(field, roster);
    this.rivals = new Rivals(field, roster);
    this.standings = new Standings(field, roster);
  }

  protected start(seed: u32): void {
    this.intervalMs = INTERVAL_MS;
    this.built = false;
    this.bonus = 0;
    this.field.restart();
    this.roster.restart();
    this.moves.restart();
    this.rivals.restart();
    this.reseed(seed);
  }

  reseed(seed: u32): void {
    this.field.reseed(seed);
    this.roster.reseed(seed);
  }

  build(): i32 {
    if (this.built) return Progress.Done;
    const field = this.field;
    const progress = field.prepare();
    if (progress < Progress.Done) return progress;
    const middle = field.size >> 1;
    this.roster.place(this.roster.first, pointAt(middle + 1 - START_LENGTH, middle), Way.Right);
    admitRivals(field, this.roster, START_DISTANCE);
    field.topUp();
    this.built = true;
    return Progress.Done;
  }

  effective(input: Input): Input {
    return effectiveFor(this.roster.first, input);
  }

  protected step(input: Input): void {
    this.rivals.steer(<i32>this.steps, this.position());
    steerSeat(this.field, this.roster.first, input);
    if (!this.move()) return;
    admitRivals(this.field, this.roster, SIGHT);
    this.field.topUp();
    if (this.steps == ROUND_STEPS) this.finish();
  }

  /** Plays the moves that the snakes have chosen. False if the player dies. */
  move(): bool {
    const moves = this.moves;
    moves.moveAll();
    if (moves.fate == Cause.None) moves.moveBoosters();
    this.score = moves.points;
    if (moves.fate != Cause.None) this.lose(moves.fate);
    return moves.fate == Cause.None;
  }

  observe(radius: i32, to: usize): void {
    observeGrid(this.field.grid, 1, radius, to);
  }

  probe(question: i32, x: i32, y: i32): i32 {
    return this.heads.answer(question, x, y);
  }

  /** One part of the bonus falls evenly to nothing over the top quarter; the other favours the very top. */
  private finish(): void {
    this.standings.update();
    const rank = this.standings.rank;
    const rivals = this.roster.count - 1;
    const quarterPart = (BONUS_PART * max(0, rivals - 4 * (rank - 1))) / rivals;
    this.bonus = quarterPart + (BONUS_PART + rank - 1) / rank;
    this.score += this.bonus;
    this.win();
  }

  protected position(): Point {
    return this.field.pointOf(this.roster.first.head);
  }

  protected publishState(): void {
    const player = this.roster.first;
    const tail = this.field.pointOf(player.tail);
    super.publishState();
    publishBoard(this.field.grid, 1);
    publishBody(0, tail, player.length, player.heading, player.tailWay);
    publish(Slot.StepsLeft, ROUND_STEPS - this.steps);
    publishFigure(ArenaFigure.Pace, player.pace);
    publishFigure(ArenaFigure.Felled, this.moves.felled);
    publishFigure(ArenaFigure.Bonus, this.bonus);
    this.standings.update();
    this.heads.forget();
  }
}
