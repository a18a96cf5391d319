// PLACEHOLDER
export function SoundSettings(): null {
  return null;
}
