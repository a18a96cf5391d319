export enum ClassicOption {
  Level = 0,
  Walls = 1,
}

export enum ClassicFigure {
  FoodsEaten,
  BombsEaten,
}
