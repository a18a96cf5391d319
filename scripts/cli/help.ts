import type { OptionSpec } from "../../web/engine/binding/options.ts";
import { catalog, MODES } from "../../web/engine/catalog.ts";
import { alignColumns } from "./columns.ts";
import type { Command } from "./command.ts";

const GENERAL_FLAGS = [
  ["--help", "Show this, or after a command, its details"],
  ["--version", "Show the version"],
];

function table(rows: string[][]): string {
  return alignColumns(rows).map((line) => `  ${line}`).join("\n");
}

export function overview(commands: Record<string, Command>): string {
  return [
    "Coil: snake and lander games whose every score can be proved.",
    "Usage: coil COMMAND [arguments]",
    table(Object.entries(commands).map(([name, { summary }]) => [name, summary])),
    table(GENERAL_FLAGS),
  ].join("\n\n");
}

export function commandHelp(name: string, { summary, operands, flags, notes }: Command): string {
  const rows = Object.entries(flags).map(([flag, { value, help }]) => [
    value ? `--${flag} ${value}` : `--${flag}`,
    help,
  ]);
  const forms = Object.values(flags).map(({ required }, row) =>
    required ? rows[row][0] : `[${rows[row][0]}]`
  );
  const usage = ["Usage: coil", name, operands, ...forms];
  return [`${summary}.`, usage.filter(Boolean).join(" "), table(rows), notes]
    .filter(Boolean).join("\n\n");
}

const FLAGS_A_LINE = 7;

function describeValues({ info, listed }: OptionSpec): string {
  if ("values" in info) return info.values.join("|");
  if ("flags" in info) return "SET";
  return "min" in info ? `${info.min}…${info.max}` : `${listed()[0]}…${listed().at(-1)}|TEXT|@FILE`;
}

/** What does not fit on a game's own line. */
function explain(name: string, { info }: OptionSpec): string[] {
  if ("maxLength" in info) {
    return [
      `@FILE reads the ${name} from a file of up to ${
        info.maxLength / 2 ** 20
      } MiB, in UTF-8 or UTF-16`,
    ];
  }
  if (!("flags" in info)) return [];
  const lines = [`SET is any of these ${name}, with commas between and no spaces:`];
  for (let at = 0; at < info.flags.length; at += FLAGS_A_LINE) {
    lines.push(`  ${info.flags.slice(at, at + FLAGS_A_LINE).join(" ")}`);
  }
  return lines;
}

/** The games and their options, for commands that take them. */
export function gamesHelp(): string {
  const rows = MODES.flatMap((mode) => {
    const specs = Object.entries(catalog[mode].options);
    const options = specs.map(([name, spec]) =>
      `${name}=${describeValues(spec)} (${spec.info.default === "" ? "none" : spec.info.default})`
    );
    const notes = specs.flatMap(([name, spec]) => explain(name, spec));
    return [[mode, options.join("  ") || "no options"], ...notes.map((note) => ["", note])];
  });
  return `Games, with their options and (defaults):\n${table(rows)}`;
}
