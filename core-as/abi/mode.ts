/** The games. Each number is part of that game's hashes, so new members go last. */
export enum ModeId {
  Classic,
  Orbs,
  Rainbow,
  Rush,
  Lander,
  Sandbox,
  Turbo,
  Expanse,
  Arena,
  Trial,
  Remix,
  Party,
}
