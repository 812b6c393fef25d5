/**
 * A cache of a bounded size. When it is full, the entry that was set longest ago makes room.
 * The page's worker loads it, and lru-cache would add 6 KB to the script of a first game.
 */
export class RecentMap<Key, Value> extends Map<Key, Value> {
  readonly #most: number;

  constructor(most: number) {
    super();
    this.#most = most;
  }

  override set(key: Key, value: Value): this {
    // A Map keeps the order of insertion, so its first key is the oldest.
    this.delete(key);
    super.set(key, value);
    const [oldest = key] = this.keys();
    if (this.size > this.#most) this.delete(oldest);
    return this;
  }
}
