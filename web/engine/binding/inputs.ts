import { Input } from "../../../core-as/abi/input.ts";

/** In the order of the core's `Way`. */
export const HEADINGS = ["up", "right", "down", "left"] as const;
export type Heading = (typeof HEADINGS)[number];

const PLAIN_CODES = {
  "up": Input.Up,
  "down": Input.Down,
  "left": Input.Left,
  "right": Input.Right,
  "up-left": Input.UpLeft,
  "up-right": Input.UpRight,
  "down-left": Input.DownLeft,
  "down-right": Input.DownRight,
  "none": Input.None,
  "thrust": Input.Thrust,
  "leave": Input.Leave,
  "join": Input.Join,
};

export type PlainInput = keyof typeof PLAIN_CODES;
export type Direction = Exclude<PlainInput, "none" | "thrust" | "leave" | "join">;
/** What one step takes. */
export type InputName = PlainInput | `${Direction | "none"}+boost`;

const CLOCKWISE = "up up-right right down-right down down-left left up-left".split(" ");

/** A heading gives a heading, and a diagonal a diagonal. */
export function turnDirection<Way extends Direction>(way: Way, quartersClockwise: number): Way {
  return CLOCKWISE[(CLOCKWISE.indexOf(way) + 8 + 2 * quartersClockwise) % 8] as Way;
}

const STEERING = (Object.keys(PLAIN_CODES) as PlainInput[])
  .filter((name) => PLAIN_CODES[name] < Input.Thrust);

export const SNAKE_INPUTS: readonly InputName[] = STEERING;
export const BOOSTING_INPUTS: readonly InputName[] = [
  ...STEERING,
  ...STEERING.map((name) => `${name}+boost` as InputName),
];

/** The numbers that `stepAll` takes in place of names. */
export const INPUT_CODES = Object.freeze({
  ...PLAIN_CODES,
  ...Object.fromEntries(STEERING.map((name) => [`${name}+boost`, PLAIN_CODES[name] | Input.Boost])),
}) as Readonly<Record<InputName, number>>;
