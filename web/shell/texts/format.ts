import { computed } from "@preact/signals";
import { locale } from "./section.ts";

const numbers = computed(() => new Intl.NumberFormat(locale.value));

export function formatNumber(value: number): string {
  return numbers.value.format(value);
}

export function formatPercent(fraction: number): string {
  return fraction.toLocaleString(locale.value, { style: "percent" });
}

export function formatDate(
  timeMs: number,
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
): string {
  return new Intl.DateTimeFormat(locale.value, options).format(timeMs);
}

/** A time that has no zone, such as `2020-03-26T14:05:09`, just as it reads. */
export function formatClockTime(
  time: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" },
): string {
  return formatDate(Date.parse(`${time}Z`), { ...options, timeZone: "UTC" });
}
