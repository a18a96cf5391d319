// The two tables of the campaign that tuning writes. Each has a line for a level.

import type { Replay } from "../../web/engine/mod.ts";
import type { LevelFigures } from "../../web/games/trial/campaign.ts";
import type { RecordedRun } from "../../web/games/trial/recorded_runs.ts";
import { inProject } from "../build/paths.ts";

function writeRow(file: string, id: string, row: object): void {
  const path = inProject(`web/games/trial/${file}`);
  const table: Record<string, object> = { ...JSON.parse(Deno.readTextFileSync(path)), [id]: row };
  const lines = Object.keys(table).sort().map((key) => {
    const fields = Object.entries(table[key]).map(([name, value]) =>
      `"${name}": ${JSON.stringify(value)}`
    );
    return `  "${key}": { ${fields.join(", ")} }`;
  });
  Deno.writeTextFileSync(path, `{\n${lines.join(",\n")}\n}\n`);
}

export function writeFigures(id: string, figures: LevelFigures): void {
  writeRow("campaign.json", id, figures);
}

export function writeRun(id: string, { revision, seed, steps, score, hash, inputs }: Replay): void {
  const run: RecordedRun = { revision, seed, steps, score, hash, inputs: String(inputs) };
  writeRow("recorded_runs.json", id, run);
}
