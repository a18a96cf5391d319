import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { inProject } from "../../../scripts/build/paths.ts";

export const samplePath = (name) => inProject(`tests/scores/old_files/samples/${name}`);
export const sample = (name) => readFileSync(samplePath(name));
export const EXPECTED = JSON.parse(sample("expected.json").toString());

/** Each character as one byte, to spell out text in a code page. */
export const raw = (text) => Buffer.from(text, "latin1");

/** Classic's table from `[name as raw bytes, score]` pairs. */
export function table(records, padding = " ") {
  return Buffer.concat(records.map(([name, score]) => {
    const record = Buffer.alloc(17, padding);
    raw(name).copy(record);
    record.writeInt16LE(score, 15);
    return record;
  }));
}

export const UNICODE_SAVES = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16 LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16 BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};
