export enum RemixOption {
  Twists,
  Size,
  Speed,
  Foods,
}
