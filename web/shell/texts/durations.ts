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

/** The sign, not only a colour, tells ahead from behind. */
export function signOf(difference: number): string {
  return difference > 0 ? "+" : difference < 0 ? "−" : "±";
}
