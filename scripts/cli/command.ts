import { parseArgs, type ParseArgsConfig } from "node:util";
import { checkValue, valueOfText } from "../../web/engine/binding/checks.ts";
import { type Allowed, quote } from "../../web/engine/binding/errors.ts";
import type { OptionValue } from "../../web/engine/binding/options.ts";
import { checkMode, parseSetup, type Setup } from "../../web/engine/setup.ts";
import { PASSWORD } from "../../web/server/store/location.ts";
import { optionText } from "./option_files.ts";

/** A wrong call, which exits with 2. */
export class UsageError extends Error {}

export interface Flag {
  /** The value's name in the help, such as `N`. A flag without one is a switch. */
  readonly value?: string;
  readonly help: string;
  readonly repeats?: boolean;
  readonly required?: boolean;
}

/** One subcommand. Its help and its parsing both derive from this. */
export interface Command {
  readonly summary: string;
  /** The words after its name, such as `MODE [option=value…]`. */
  readonly operands: string;
  readonly flags: Readonly<Record<string, Flag>>;
  /** More lines for `--help`. */
  readonly notes?: string;
  run(call: Call): Promise<void>;
}

/** The arguments of one command, checked against its flags. */
export class Call {
  readonly operands: string[] = [];
  readonly #name: string;
  readonly #given = new Map<string, string[]>();

  constructor(name: string, { flags }: Command, args: string[]) {
    this.#name = name;
    const options: ParseArgsConfig["options"] = {};
    for (const [flag, { value }] of Object.entries(flags)) {
      options[flag] = { type: value ? "string" : "boolean" };
    }
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === "positional") this.operands.push(token.value);
      if (token.kind !== "option") continue;
      if (!Object.hasOwn(flags, token.name)) {
        const known = [...Object.keys(flags), "help"].map((flag) => `--${flag}`).join(", ");
        throw this.wrong(`unknown flag ${quote(token.rawName)}; it takes ${known}`);
      }
      this.#add(token.name, flags[token.name], token.value);
    }
    // Any other error would repeat the operand.
    if (this.operands.some((operand) => PASSWORD.test(operand))) {
      throw this.wrong("an argument seems to hold a password; only the URL after --db may");
    }
    const missing = Object.keys(flags).find((flag) => flags[flag].required && !this.has(flag));
    if (missing) throw this.wrong(`--${missing} is missing`);
  }

  wrong(reason: string): UsageError {
    return new UsageError(`${this.#name}: ${reason}`);
  }

  has(flag: string): boolean {
    return this.#given.has(flag);
  }

  text(flag: string): string | undefined {
    return this.#given.get(flag)?.[0];
  }

  texts(flag: string): string[] {
    return this.#given.get(flag) ?? [];
  }

  /** Each of a flag's values as `parse` reads it. One that it cannot read must be `formName`. */
  parsed<Value>(
    flag: string,
    parse: (text: string) => Value | undefined,
    formName: string,
  ): Value[] {
    return this.texts(flag).map((text) => {
      const value = parse(text);
      if (value !== undefined) return value;
      throw this.wrong(`--${flag} is ${quote(text)}; it must be ${formName}`);
    });
  }

  /** A flag's number or word, which must be among those allowed. */
  value<Value extends OptionValue>(flag: string, allowed: Allowed): Value | undefined {
    const text = this.text(flag);
    if (text === undefined) return undefined;
    return checkValue<Value>(this.#name, `--${flag}`, valueOfText(text), allowed);
  }

  /** Exactly the operands named. */
  expect(...names: string[]): string[] {
    const { operands } = this;
    if (operands.length < names.length) throw this.wrong(`${names[operands.length]} is missing`);
    if (operands.length > names.length) {
      const takes = names.length ? `only ${names.join(" ")}` : "only flags";
      throw this.wrong(`${quote(operands[names.length])} is unexpected; it takes ${takes}`);
    }
    return operands;
  }

  /** The operands as `MODE [option=value…]`, where a text may be given as `@FILE`. */
  async setup(): Promise<Setup> {
    const pairs = this.optionPairs(this.operands.slice(1));
    const mode = checkMode(this.operands[0]);
    for (const pair of pairs) pair[1] = await optionText(mode, ...pair);
    return parseSetup(mode, pairs);
  }

  /** Takes apart operands that are written as `option=value`. */
  optionPairs(operands: readonly string[]): [string, string][] {
    return operands.map((option) => {
      const equals = option.indexOf("=");
      if (equals < 1) throw this.wrong(`${quote(option)} must be written as option=value`);
      return [option.slice(0, equals), option.slice(equals + 1)];
    });
  }

  #add(name: string, { value, repeats }: Flag, text: string | undefined): void {
    if (value && (!text || text.startsWith("--"))) throw this.wrong(`--${name} needs ${value}`);
    if (!value && text !== undefined) throw this.wrong(`--${name} takes no value`);
    if (this.has(name) && !repeats) throw this.wrong(`--${name} is given twice; give it once`);
    this.#given.set(name, [...this.texts(name), text ?? ""]);
  }
}
