import type { Entry } from "./entry.ts";
import type { DateOrder, DateOrderProblem } from "./types.ts";

/**
 * The order that the dates prove, or why they prove none. Only a date that cannot exist the other
 * way round is proof: that the games would then be out of sequence is not, for clocks get reset.
 *
 * @param entries Those whose day depends on the order; at least one.
 */
export function decideDateOrder(entries: Entry[]): DateOrder | DateOrderProblem {
  const dmy = entries.find(({ date }) => !date.mdy);
  const mdy = entries.find(({ date }) => !date.dmy);
  if (dmy && mdy) return { code: "date-order-mixed", dmyLine: dmy.line, mdyLine: mdy.line };

  const separatorsOf = (some: Entry[]): Set<unknown> =>
    new Set(some.map(({ date }) => date.separator));
  const ordered = separatorsOf(entries.filter(({ date }) => !date.dmy || !date.mdy));
  const yearLast = separatorsOf(entries.filter(({ date }) => !date.mayBeYearFirst));
  const open = entries.find(({ date: { separator } }) =>
    !ordered.has(separator) || !yearLast.has(separator)
  );
  if (open) return { code: "date-order-unsure", line: open.line, date: open.date.text };
  return dmy ? "dmy" : "mdy";
}
