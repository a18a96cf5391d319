// The campaign's recorded runs pin the tiles. These pin a level's twists, and its text in a replay.

export { chooseInput } from "../remix/player.ts";

const MAP = "..*....*...\n.S..*....*.\n..*...*....\n....*...*..\nE.*....*...\n";

export const MORE_OPTIONS = ["wrap,bricks,holes", "flip,moult", "mirror,dark,calm"]
  .map((twists) => ({ level: `limit: 20\ntwists: ${twists}\n${MAP}` }));
