/** The own slots of Orbs and Rainbow. */
export enum OpenFieldSlot {
  /** The address of the segments' colours: 32 bits each, as 0xRRGGBB, head first. */
  Colours,
}
