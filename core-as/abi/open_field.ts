/** The figures of Orbs and Rainbow. */
export enum OpenFieldFigure {
  /** The address of the segments' colours: 32 bits each, as 0xRRGGBB, head first. */
  Colours,
}
