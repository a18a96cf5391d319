export enum RushOption {
  Size = 2,
}

/** The range of Rush's step time. */
export enum RushInterval {
  FirstMs = 150,
  LeastMs = 2,
}
