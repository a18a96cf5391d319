/**
 * Reads the score files of the original Classic (`record.dat`) and Orbs (`record.txt`).
 * Nothing here throws on a bad file: what is wrong or undecided comes back as data.
 *
 * @example
 * let file = readOldFile(bytes);
 * if (file.game === "classic" && file.problem?.code === "encoding-unsure") {
 *   // Each candidate holds the names as it would read them; the player picks one.
 *   file = readOldFile(bytes, { encoding: file.candidates[0].encoding });
 * }
 *
 * @module
 */

export { describeProblem, describeUnreadable } from "./messages.ts";
export { type OldFileReader, readOldFile, scanOldFile } from "./read.ts";
export * from "./types.ts";
