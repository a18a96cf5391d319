import { Input, Way } from "../abi/input";

export function inputOf(way: Way): Input {
  return Input.Up + way;
}

/** The heading after an input. A snake never reverses, and a diagonal always turns it. */
export function steered(heading: Way, input: Input): Way {
  if (input < Input.Up || input > Input.UpLeft) return heading;
  if (input <= Input.Left) return crosses(heading, input - Input.Up) ? input - Input.Up : heading;
  const firstHalf = input - Input.UpRight;
  return crosses(heading, firstHalf) ? firstHalf : (firstHalf + 1) & 3;
}

/** The direction in which `input` turns a snake, or nothing if it goes straight on. */
export function effectiveTurn(heading: Way, input: Input): Input {
  const way = steered(heading, input);
  return way == heading ? Input.None : inputOf(way);
}

function crosses(heading: Way, way: Way): bool {
  return ((heading ^ way) & 1) != 0;
}
