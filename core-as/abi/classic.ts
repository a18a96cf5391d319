export enum ClassicSlot {
  FoodsEaten,
  BombsEaten,
}
