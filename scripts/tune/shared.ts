import { checkArgument } from "../arguments.ts";
import { describeFigure, type Figure, isMet } from "../bench/report.ts";

/** The seeds to play: from 1 up to the first argument, or to `usualGames` if there is none. */
export function seedsToPlay(usualGames: number): number[] {
  const games = checkArgument("GAMES", Deno.args[0] ?? `${usualGames}`, { min: 1, max: 100_000 });
  return Array.from({ length: games }, (_, index) => index + 1);
}

/** Prints figures. If one is not what its game is tuned for, the script will exit with 1. */
export function report(figures: Figure[]): void {
  console.log(figures.map(describeFigure).join("\n"));
  if (!figures.every(isMet)) Deno.exitCode = 1;
}
