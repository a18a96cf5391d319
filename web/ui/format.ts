import { computed } from "@preact/signals";
import { locale } from "./language.ts";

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

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** As a clock shows it: `1:07`, or `2:01:07`. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** As a stopwatch shows it: `1:07.4`. */
export function formatStopwatch(ms: number): string {
  return `${formatDuration(ms)}.${Math.floor(ms / 100) % 10}`;
}

const exactSeconds = computed(() =>
  new Intl.NumberFormat(locale.value, {
    style: "unit",
    unit: "second",
    unitDisplay: "narrow",
    minimumFractionDigits: 3,
  })
);

/** A race's time to the millisecond: `8.640s`, or `1:07.425`. */
export function formatTime(ms: number): string {
  if (ms >= 60_000) return `${formatDuration(ms)}.${String(ms % 1000).padStart(3, "0")}`;
  return exactSeconds.value.format(ms / 1000);
}

/** The sign, not only a colour, tells ahead from behind. */
export function signOf(difference: number): string {
  return difference > 0 ? "+" : difference < 0 ? "−" : "±";
}
