// PLACEHOLDER
export function UnfinishedGames(): null {
  return null;
}
