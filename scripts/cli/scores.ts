import { checkValue } from "../../web/engine/binding/checks.ts";
import { escapeControls } from "../../web/engine/binding/errors.ts";
import {
  DATE_ORDERS,
  type DateOrder,
  describeProblem,
  describeUnreadable,
  type Encoding,
  ENCODINGS,
  MAX_OLD_FILE_BYTES,
  type OldFile,
  readOldFile,
} from "../../web/scores/old_files/mod.ts";
import type { Command } from "./command.ts";
import { readLimited } from "./files.ts";
import { print } from "./streams.ts";

const WINDOWS_NAMES = new Map([["cp936", "gbk"], ["cp950", "big5"]]);

/** Takes any of an encoding's usual names, such as `GB2312`, `cp1252` or `utf8`. */
function encodingNamed(label: string | undefined): Encoding | undefined {
  if (label === undefined) return undefined;
  let name = label;
  try {
    name = new TextDecoder(WINDOWS_NAMES.get(label.toLowerCase()) ?? label).encoding;
  } catch {
    // Refused below, with the list of those allowed.
  }
  return checkValue<Encoding>("scores", "--encoding", name, ENCODINGS);
}

/** The score comes first, so that names of any width leave the columns straight. */
function table({ game, rows }: OldFile): string {
  if (rows.length === 0) return "No scores.";
  const lines = rows.map((row) => {
    const label = "name" in row ? escapeControls(row.name) : row.playedAt.replace("T", " ");
    return `${String(row.score).padStart(6)}  ${label}`;
  });
  return [` Score  ${game === "classic" ? "Name" : "Played"}`, ...lines].join("\n");
}

export const scores: Command = {
  summary: "Read a score file of the original Classic or Orbs",
  operands: "FILE",
  flags: {
    "encoding": { value: "E", help: ENCODINGS.join(", ") },
    "date-order": { value: DATE_ORDERS.join("|"), help: "Whether day or month comes first" },
    "skip-unreadable": { help: "Name the lines that cannot be read, and print the rest" },
    "json": { help: "Print an array of rows" },
  },
  notes: "FILE is a record.dat or a record.txt, under any name. Names that are not ASCII need\n" +
    "--encoding, and dates that fit either order need --date-order: without the flag, this\n" +
    "exits with 1 and says what to choose from.",

  async run(call) {
    const [path] = call.expect("FILE");
    const encoding = encodingNamed(call.text("encoding"));
    const dateOrder = call.value<DateOrder>("date-order", DATE_ORDERS);
    const file = readOldFile(await readLimited(path, MAX_OLD_FILE_BYTES), { encoding, dateOrder });
    if (file.problem) throw new Error(`${path}: ${describeProblem(file.problem)}`);

    const unreadable = file.game === "orbs" && describeUnreadable(file);
    if (unreadable && !call.has("skip-unreadable")) {
      throw new Error(`${path}: ${unreadable}; correct the file, or give --skip-unreadable`);
    }
    if (unreadable) console.error(escapeControls(`coil: ${path}: ${unreadable}`));
    // JSON leaves some controls bare; their escapes are JSON's own, so the names stay the same.
    print(call.has("json") ? escapeControls(JSON.stringify(file.rows)) : table(file));
  },
};
