/** A queue in which clients take turns, so that one who sends much delays only itself. */
export class FairQueue<Item> {
  /** In the order of their turns. No list is empty. */
  readonly #byClient = new Map<string, Item[]>();

  get size(): number {
    return [...this.#byClient.values()].reduce((sum, items) => sum + items.length, 0);
  }

  sizeFor(client: string): number {
    return this.#byClient.get(client)?.length ?? 0;
  }

  push(client: string, item: Item): void {
    this.#byClient.set(client, [...this.#byClient.get(client) ?? [], item]);
  }

  shift(): Item | undefined {
    for (const [client, [item, ...rest]] of this.#byClient) {
      this.#byClient.delete(client);
      if (rest.length > 0) this.#byClient.set(client, rest);
      return item;
    }
  }
}
