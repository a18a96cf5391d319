/** One measured figure, and the bounds that it should keep. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly atLeast?: number;
  readonly atMost?: number;
  /** What the figure is made of, such as the two sides of a ratio. */
  readonly detail?: string;
}

/** What each `*.bench.ts` exports as its default. */
export type Benchmark = () => AsyncIterable<Figure>;

export function isMet({ value, atLeast = -Infinity, atMost = Infinity }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

export function rounded(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 4 });
}

export function describeFigure(figure: Figure): string {
  const { name, value, unit, atLeast, atMost, detail } = figure;
  const bounds = [
    atLeast === undefined ? [] : `at least ${atLeast}`,
    atMost === undefined ? [] : `at most ${atMost}`,
  ].flat().join(", ");
  const verdict = !bounds ? "    " : isMet(figure) ? "met " : "MISS";
  const notes = [bounds, detail].filter(Boolean).join("; ");
  return `${verdict}  ${name}: ${rounded(value)} ${unit}${notes && ` (${notes})`}`;
}
