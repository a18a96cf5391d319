/** The games. Each number is part of that game's hashes, so new members go last. */
export enum ModeId {
  Classic,
}
