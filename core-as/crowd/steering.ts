// How a seat's input steers its snake.

import { Pace } from "../abi/crowd";
import { EventKind } from "../abi/event";
import { Input } from "../abi/input";
import { emit } from "../kernel/shared";
import { effectiveTurn } from "../snake/steering";
import { blocks, cellAt } from "./cells";
import { Contender } from "./contender";
import { Field } from "./field";

export function effectiveFor(snake: Contender, input: Input): Input {
  const boost = snake.canBoost ? input & Input.Boost : 0;
  return effectiveTurn(snake.heading, input & ~Input.Boost) | boost;
}

/** Takes an effective input. */
export function steerSeat(field: Field, snake: Contender, input: Input): void {
  snake.pace = <u8>(input & Input.Boost ? Pace.Boost : Pace.Plain);
  const turn = input & ~Input.Boost;
  const wasDoomed = blocks(cellAt(snake.ahead)) && snake.ahead != snake.tail;
  // With no branch: among many seats, it would be mispredicted half the time.
  snake.heading = select(snake.heading, turn - Input.Up, turn == Input.None);
  if (wasDoomed && !blocks(cellAt(snake.ahead))) {
    emit(EventKind.NearMiss, field.pointOf(snake.head), 0, 0, snake.number);
  }
}
