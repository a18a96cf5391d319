/** From 0 up to 1, always the same for two whole numbers. It is for decoration, never for a rule. */
export function speckle(x: number, y: number): number {
  const stir = (bits: number): number => Math.imul(bits ^ bits >>> 15, 0x85ebca6b);
  return (stir(stir(stir(x) + y)) >>> 0) / 2 ** 32;
}

/** The same run of speckles each time, so that a picture made again does not change. */
export function speckles(): () => number {
  let count = 0;
  return () => speckle(++count, 0);
}
