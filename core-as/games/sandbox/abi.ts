export enum SandboxOption {
  Walls = 1,
  Width = 4,
  Height = 5,
  Foods = 6,
  IntervalMs = 7,
}
