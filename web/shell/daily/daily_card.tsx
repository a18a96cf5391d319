// PLACEHOLDER
export function DailyCard(): null {
  return null;
}
