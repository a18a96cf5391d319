// PLACEHOLDER
export function AppearanceSettings(): null {
  return null;
}
