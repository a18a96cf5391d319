import { Progress } from "../../abi/buffers";
import { EventKind } from "../../abi/event";
import { Input } from "../../abi/input";
import { Cause } from "../../abi/outcome";
import { Slot } from "../../abi/slot";
import { option } from "../../kernel/options";
import { Point } from "../../kernel/point";
import { emit, publish, publishFigure } from "../../kernel/shared";
import { SoloGame } from "../../kernel/solo_game";
import { publishBoard, publishBody } from "../../snake/slots";
import { effectiveTurn, steered } from "../../snake/steering";
import { ArenaFigure, ArenaOption, Pace } from "./abi";
import { blocks, cellAt } from "./cells";
import { Field } from "./field";
import { Moves } from "./moves";
import { Rivals } from "./rivals";
import { Roster } from "./roster";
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
const CELLS_PER_SLICE = 1 << 20;


@final
export class Arena extends SoloGame {
  readonly field: Field;
  readonly roster: Roster;
  readonly moves: Moves;
  private readonly rivals: Rivals;
  private readonly standings: Standings;
  private built: bool = false;
  private bonus: i32 = 0;

  constructor() {
    super();
    const field = new Field(option(ArenaOption.Size));
    const roster = new Roster(field, 1 + option(ArenaOption.Rivals));
    this.field = field;
    this.roster = roster;
    this.moves = new Moves(field, roster);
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
    const columns = field.prepare(CELLS_PER_SLICE);
    if (columns < field.size) return (Progress.Done * columns) / field.size;
    this.roster.placePlayer();
    this.roster.admitRivals(START_DISTANCE);
    field.topUp();
    this.built = true;
    return Progress.Done;
  }

  effective(input: Input): Input {
    const player = this.roster.player;
    const boost = player.canBoost ? input & Input.Boost : 0;
    return effectiveTurn(player.heading, input & ~Input.Boost) | boost;
  }

  protected step(input: Input): void {
    this.rivals.steer(<i32>this.steps);
    this.steerPlayer(input);
    if (!this.move()) return;
    this.roster.admitRivals(SIGHT);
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

  private steerPlayer(input: Input): void {
    const player = this.roster.player;
    const wasDoomed = blocks(cellAt(player.ahead)) && player.ahead != player.tail;
    player.heading = steered(player.heading, input & ~Input.Boost);
    player.pace = <u8>(input & Input.Boost ? Pace.Boost : Pace.Plain);
    if (wasDoomed && !blocks(cellAt(player.ahead))) emit(EventKind.NearMiss, this.position());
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
    return this.field.pointOf(this.roster.player.head);
  }

  protected publishState(): void {
    const player = this.roster.player;
    const tail = this.field.pointOf(player.tail);
    super.publishState();
    publishBoard(this.field.grid, 1);
    publishBody(0, tail, player.length, player.heading, player.tailWay);
    publish(Slot.StepsLeft, ROUND_STEPS - this.steps);
    publishFigure(ArenaFigure.Pace, player.pace);
    publishFigure(ArenaFigure.Felled, this.moves.felled);
    publishFigure(ArenaFigure.Bonus, this.bonus);
    this.standings.update();
  }
}
