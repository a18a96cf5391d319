import { saveFile } from "../../ui/save_file.ts";
import { standingsCsv } from "./standings.ts";
import type { Visit } from "./visit.ts";

export function saveStandings({ address, players }: Visit): void {
  const file = new Blob([standingsCsv(players.value)], { type: "text/csv" });
  saveFile(`coil-room-${address.code}.csv`, file);
}
