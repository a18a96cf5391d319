import type { OptionInfo } from "../../web/engine/binding/options.ts";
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
  const usage = ["Usage: coil", name, operands, ...rows.map(([flag]) => `[${flag}]`)];
  return [`${summary}.`, usage.filter(Boolean).join(" "), table(rows), notes]
    .filter(Boolean).join("\n\n");
}

function describeValues(info: OptionInfo): string {
  if ("values" in info) return info.values.join("|");
  if ("flags" in info) return info.flags.join(",");
  return "min" in info ? `${info.min}…${info.max}` : "TEXT";
}

/** The games and their options, for commands that take them. */
export function gamesHelp(): string {
  const rows = MODES.map((mode) => {
    const options = Object.entries(catalog[mode].options).map(([name, { info }]) =>
      `${name}=${describeValues(info)} (${info.default})`
    );
    return [mode, options.join("  ") || "no options"];
  });
  return `Games, with their options and (defaults):\n${table(rows)}`;
}
