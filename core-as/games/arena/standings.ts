import { Pace } from "../../abi/crowd";
import { Contender } from "../../crowd/contender";
import { Field } from "../../crowd/field";
import { Roster } from "../../crowd/roster";
import { Table } from "../../kernel/memory";
import { apart, Point } from "../../kernel/point";
import { publishFigure } from "../../kernel/shared";
import { ArenaFigure, Profile } from "./abi";

const LEADERS = 10;
const PROFILE_BYTES = Profile.Count * 4;
/** No screen shows a cell further than this from the player's head. */
const SCREEN_REACH = 40;
/** Over twice the snakes that the most crowded board has within that reach. */
const MAX_BOOSTERS = 256;

/** Who leads and who boosts nearby, so that the page never looks at every rival. */
@final
export class Standings {
  rank: i32 = 0;
  /** With one place to spare, for the snake that is pushed out. */
  private readonly leaders: Table<i32> = new Table<i32>((LEADERS + 1) * Profile.Count);
  private readonly boosters: Table<Point> = new Table<Point>(MAX_BOOSTERS);
  private leaderCount: i32 = 0;
  private boosterCount: i32 = 0;

  constructor(
    private readonly field: Field,
    private readonly roster: Roster,
  ) {}

  /** Works out `rank`, and writes all the standings to their slots. */
  update(): void {
    const player = this.roster.first;
    const playerLength = <i32>player.length;
    let rank = 1;
    let alive = 0;
    let lengthToBeat = 0;
    this.leaderCount = this.boosterCount = 0;
    for (let snake = player, end = this.roster.end; snake != end; snake = snake.next) {
      const length = <i32>snake.length;
      alive += <i32>(snake.pace != Pace.Dead);
      rank += <i32>(length > playerLength);
      if (length > lengthToBeat) lengthToBeat = this.addLeader(snake);
    }
    const boosters = this.roster.boosters;
    for (let snake = boosters.first(); snake != boosters.end; snake = boosters.after(snake)) {
      if (snake.pace == Pace.Boost) this.noteBooster(snake);
    }
    this.rank = rank;
    publishFigure(ArenaFigure.Rank, rank);
    publishFigure(ArenaFigure.Alive, alive);
    publishFigure(ArenaFigure.Leaders, this.leaders.address);
    publishFigure(ArenaFigure.LeaderCount, this.leaderCount);
    publishFigure(ArenaFigure.Boosters, this.boosters.address);
    publishFigure(ArenaFigure.BoosterCount, this.boosterCount);
  }

  /** Of equals, the lower number stays ahead. Returns the length that the next must beat. */
  private addLeader(snake: Contender): i32 {
    const count = this.leaderCount;
    let place = count;
    while (place > 0 && this.lengthOfLeader(place - 1) < <i32>snake.length) place--;
    const address = this.leaders.address + place * PROFILE_BYTES;
    memory.copy(address + PROFILE_BYTES, address, (count - place) * PROFILE_BYTES);
    store<i32>(address, snake.number, Profile.Number * 4);
    store<i32>(address, snake.skin, Profile.Skin * 4);
    store<i32>(address, snake.length, Profile.Length * 4);
    store<i32>(address, this.field.pointOf(snake.head), Profile.Head * 4);
    this.leaderCount = min(count + 1, LEADERS);
    return this.leaderCount < LEADERS ? 0 : this.lengthOfLeader(LEADERS - 1);
  }

  private lengthOfLeader(place: i32): i32 {
    return this.leaders[place * Profile.Count + Profile.Length];
  }

  private noteBooster(snake: Contender): void {
    const head = this.field.pointOf(snake.head);
    const near = apart(head, this.field.pointOf(this.roster.first.head)) <= SCREEN_REACH;
    if (near && this.boosterCount < MAX_BOOSTERS) this.boosters[this.boosterCount++] = head;
  }
}
