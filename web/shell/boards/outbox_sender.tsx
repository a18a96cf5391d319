// PLACEHOLDER
export function OutboxSender(): null {
  return null;
}
