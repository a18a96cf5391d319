import { Progress } from "../../abi/buffers";
import { CrowdQuestion, Pace } from "../../abi/crowd";
import { Input } from "../../abi/input";
import { Cause, Status } from "../../abi/outcome";
import { SeatSlot, Slot } from "../../abi/slot";
import { Contender } from "../../crowd/contender";
import { Field } from "../../crowd/field";
import { Rivals } from "../../crowd/rivals";
import { Roster } from "../../crowd/roster";
import { lookAround } from "../../crowd/sight";
import { Squad } from "../../crowd/squad";
import { effectiveFor, steerSeat } from "../../crowd/steering";
import { Game } from "../../kernel/game";
import { fold, foldIf } from "../../kernel/hash";
import { option } from "../../kernel/options";
import { NOWHERE, xOf, yOf } from "../../kernel/point";
import { publish, publishedOfSeat, publishFigure, publishOfSeat } from "../../kernel/shared";
import { observeGrid } from "../../snake/observe";
import { publishBoard, publishBody } from "../../snake/slots";
import { PartyFigure, PartyOption, PartyQuestion } from "./abi";
import { LineUp } from "./line_up";
import { PartyMoves } from "./moves";
import { admitDue } from "./returns";

const CELLS_PER_FOOD = 60;
/** This often, a seat that has no food in sight gets one within `FEEDING_REACH`. */
const FEEDING_STEPS = 16;
const FEEDING_REACH = 7;


@final
export class Party extends Game {
  readonly field: Field;
  readonly roster: Roster;
  readonly moves: PartyMoves;
  private readonly rivals: Rivals;
  private readonly lineUp: LineUp;
  /** The seats that have been left. */
  private readonly empty: Squad;
  private readonly lastStep: i32;
  private built: bool = false;

  constructor() {
    super(option(PartyOption.Players));
    const field = new Field(option(PartyOption.Size), CELLS_PER_FOOD);
    const roster = new Roster(field, option(PartyOption.Players), option(PartyOption.Rivals));
    this.field = field;
    this.roster = roster;
    this.moves = new PartyMoves(field, roster);
    this.rivals = new Rivals(field, roster);
    this.lineUp = new LineUp(field.size, roster);
    this.empty = new Squad(roster.first, roster.count);
    this.intervalMs = option(PartyOption.IntervalMs);
    this.lastStep = (1000 * option(PartyOption.Seconds)) / this.intervalMs;
  }

  restart(seed: u32): void {
    this.steps = 0;
    this.over = this.built = false;
    this.field.restart();
    this.roster.restart();
    this.rivals.restart();
    this.moves.scores.clear();
    this.empty.clear();
    this.lineUp.drawLots(seed);
    this.reseed(seed);
  }

  reseed(seed: u32): void {
    this.field.reseed(seed);
    this.roster.reseed(seed);
  }

  build(): i32 {
    if (this.built) return Progress.Done;
    const progress = this.field.prepare();
    if (progress < Progress.Done) return progress;
    this.lineUp.placeAll();
    this.restock();
    this.built = true;
    return Progress.Done;
  }

  playStep(inputs: usize): void {
    this.steps++;
    this.rivals.steer(<i32>this.steps, NOWHERE);
    this.steerSeats(inputs);
    this.moves.play();
    admitDue(this.field, this.roster, this.empty);
    this.restock();
    fold(this.steps);
    this.over = this.steps == this.lastStep;
  }

  scoreOf(seat: i32): i64 {
    return this.moves.scores[seat];
  }

  observe(radius: i32, to: usize): void {
    observeGrid(this.field.grid, this.seats, radius, to);
  }

  probe(question: i32, x: i32, y: i32): i32 {
    if (question < CrowdQuestion.Count) return this.moves.heads.answer(question, x, y);
    if (question == PartyQuestion.RankOf) return this.rankOf(x);
    const snake = this.roster.first.later(x);
    if (question == PartyQuestion.IsEmpty) return <i32>this.empty.has(snake);
    return snake.pace == Pace.Dead ? <i32>snake.wait : 0;
  }

  private steerSeats(inputs: usize): void {
    for (let seat = 0, snake = this.roster.first; seat < this.seats; seat++, snake = snake.next) {
      const effective = this.obey(snake, load<u8>(inputs + seat));
      store<u8>(inputs + seat, effective);
      foldIf(effective != Input.None, (seat << 8) | effective);
    }
  }

  /** Returns the effective input. */
  private obey(snake: Contender, input: Input): Input {
    const isAboutSeat = input == Input.Leave || input == Input.Join;
    if (isAboutSeat && this.changeSeat(snake, input)) return input;
    if (snake.pace == Pace.Dead) return Input.None;
    const effective = effectiveFor(snake, input);
    steerSeat(this.field, snake, effective);
    return effective;
  }

  /**
   * False if the seat is already as the input asks.
   * Leaving costs the wait that dying does, so it is no quicker way out of trouble.
   */
  private changeSeat(snake: Contender, input: Input): bool {
    if (this.empty.has(snake) == (input == Input.Leave)) return false;
    if (input == Input.Join) this.empty.remove(snake);
    else this.empty.add(snake);
    if (snake.pace != Pace.Dead) this.roster.remove(snake);
    return true;
  }

  private restock(): void {
    const field = this.field;
    field.topUp();
    if (this.steps % FEEDING_STEPS != 0) return;
    for (let snake = this.roster.first; snake != this.roster.firstRival; snake = snake.next) {
      if (snake.pace == Pace.Dead) continue;
      const head = field.pointOf(snake.head);
      if (lookAround(field.grid, head, 0) == NOWHERE) field.dropFoodNear(head, FEEDING_REACH);
    }
  }

  private rankOf(seat: i32): i32 {
    const scores = this.moves.scores;
    let rank = 1;
    for (let other = 0; other < this.seats; other++) rank += <i32>(scores[other] > scores[seat]);
    return rank;
  }

  protected publishState(): void {
    let alive = 0;
    for (let snake = this.roster.first, end = this.roster.end; snake != end; snake = snake.next) {
      alive += <i32>(snake.pace != Pace.Dead);
    }
    this.publishSeats();
    // Outcomes change only at the end, and when a restart or a restore takes the end back.
    if (this.over || publishedOfSeat(0, SeatSlot.Status) != Status.Running) this.publishOutcomes();
    publishBoard(this.field.grid, 1);
    publish(Slot.StepsLeft, this.lastStep - this.steps);
    publishFigure(PartyFigure.Alive, alive);
    this.moves.heads.forget();
  }

  private publishSeats(): void {
    const field = this.field;
    const scores = this.moves.scores;
    let snake = this.roster.first;
    for (let seat = 0, seats = this.seats; seat < seats; seat++, snake = snake.next) {
      const score = scores[seat];
      const head = field.pointOf(snake.head);
      const tail = field.pointOf(snake.tail);
      publishBody(seat, tail, snake.length, snake.heading, snake.tailWay);
      publishOfSeat(seat, SeatSlot.Score, score);
      publishOfSeat(seat, SeatSlot.HeadX, xOf(head));
      publishOfSeat(seat, SeatSlot.HeadY, yOf(head));
    }
  }

  private publishOutcomes(): void {
    const scores = this.moves.scores;
    let topScore = 0;
    for (let seat = 0; seat < this.seats; seat++) topScore = max(topScore, scores[seat]);
    for (let seat = 0; seat < this.seats; seat++) {
      const status = !this.over
        ? Status.Running
        : scores[seat] == topScore
          ? Status.Won
          : Status.Lost;
      publishOfSeat(seat, SeatSlot.Status, status);
      publishOfSeat(seat, SeatSlot.Cause, status == Status.Lost ? Cause.Time : Cause.None);
    }
  }
}
