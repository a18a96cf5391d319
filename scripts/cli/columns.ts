/** Rows as lines, with each column as wide as its widest cell. */
export function alignColumns(rows: readonly string[][]): string[] {
  const widthOf = (column: number): number =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0);
  const widths = rows[0]?.map((_, column) => widthOf(column));
  return rows.map((row) =>
    row.map((cell, column) => cell.padEnd(widths[column])).join("  ").trimEnd()
  );
}
