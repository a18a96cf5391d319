import { arena } from "../games/arena/spec.ts";
import { classic } from "../games/classic/spec.ts";
import { expanse } from "../games/expanse/spec.ts";
import { lander } from "../games/lander/spec.ts";
import { orbs } from "../games/orbs/spec.ts";
import { party } from "../games/party/spec.ts";
import { rainbow } from "../games/rainbow/spec.ts";
import { remix } from "../games/remix/spec.ts";
import { rush } from "../games/rush/spec.ts";
import { sandbox } from "../games/sandbox/spec.ts";
import { trial } from "../games/trial/spec.ts";
import { turbo } from "../games/turbo/spec.ts";
import type { OptionSpec } from "./binding/options.ts";
import type { GameSpec } from "./binding/spec.ts";

/** Every game, in the order of the menus. */
const specs = {
  classic,
  orbs,
  rainbow,
  rush,
  lander,
  sandbox,
  turbo,
  expanse,
  arena,
  trial,
  remix,
  party,
};

type Specs = typeof specs;

export type Mode = keyof Specs;

/** A game's options, all present. */
export type OptionsOf<M extends Mode> = {
  readonly [Name in keyof Specs[M]["options"]]: Specs[M]["options"][Name] extends
    OptionSpec<infer Value> ? Value
    : never;
};

export type OwnStateOf<M extends Mode> = ReturnType<Specs[M]["readState"]>;

export const catalog: Readonly<Record<Mode, GameSpec>> = specs;

export const MODES = Object.keys(specs) as readonly Mode[];

/** Scores are kept and raced only in the games for one: those of several seats depend on the others. */
export const SOLO_MODES = MODES.filter((mode) => !catalog[mode].seats);
