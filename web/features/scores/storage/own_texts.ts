// The store of the texts that games refer to: see web/scores/own_text.ts.

import type { Setup } from "../../../engine/setup.ts";
import { ownTextOf, prepareForTexts, referenceOf, withText } from "../../../scores/own_text.ts";
import { packOption, unpackOption } from "../../../ui/packed_text.ts";
import type { Database, Writing } from "./database.ts";

function textsOf(games: readonly Setup[]): Map<string, string> {
  return new Map(
    games.flatMap((game) => ownTextOf(game) ?? []).map((own) => [own.digest, own.text]),
  );
}

export async function keepTexts(writing: Writing, games: readonly Setup[]): Promise<void> {
  const store = writing.objectStore("texts");
  for (const [digest, text] of textsOf(games)) {
    if (!await store.getKey(digest)) await store.put(packOption(text), digest);
  }
}

/** After these games are deleted: drops those of their texts that no other game has. */
export async function dropTexts(writing: Writing, games: readonly Setup[]): Promise<void> {
  for (const digest of textsOf(games).keys()) {
    const isUsed = await writing.objectStore("scores").index("text").getKey(digest);
    if (!isUsed) await writing.objectStore("texts").delete(digest);
  }
}

/** Scores or replays as they were stored, made whole. */
export async function withTexts<Game extends Setup>(db: Database, games: Game[]): Promise<Game[]> {
  await prepareForTexts(games);
  const texts = new Map<string, string | undefined>();
  for (const game of games) {
    const digest = referenceOf(game)?.digest;
    if (!digest || texts.has(digest)) continue;
    const packed = await db.get("texts", digest);
    texts.set(digest, packed && unpackOption(packed));
  }
  return texts.size > 0 ? games.map((game) => withText(game, texts)) : games;
}
