import {
  checkLayout,
  foldCase,
  type Layout,
  layoutSchema,
  numbered,
  parseName,
  patternSchema,
  placementOf,
  printable,
  quote,
  type ShipRequest,
} from "@gridplay/core";
import {
  check,
  HostError,
  noSuchPattern,
  type Pattern,
  unwrapOrRefuse,
  validItems,
  withStoreErrors,
} from "@gridplay/protocol";
import { fits, type Quota } from "../referee/limits.ts";
import { letOthersRun } from "../scheduling.ts";
import { savedValues } from "../storage/collections.ts";
import type { Store } from "../storage/store.ts";

/** How many patterns a player can save. Any that were stored past it still open. */
export const MAX_PATTERNS = 1000;

function keyOf(name: string): string {
  return foldCase(printable(name).trim());
}

/** What a pattern has in common with itself on another device, where its name may have been cut and numbered. */
function identityOf({ name, rules, size, ships }: Pattern): string {
  const stem = keyOf(numbered(name.replace(/( \(\d+\))+$/, ""), 10 * MAX_PATTERNS));
  return JSON.stringify([stem, rules, size, ships.map(placementOf)]);
}

/** One player's patterns. */
export class PatternRepository {
  readonly #store: Store;
  readonly #player: string;
  readonly #quota: Quota | undefined;

  constructor(store: Store, player: string, quota?: Quota) {
    this.#quota = quota;
    this.#store = store;
    this.#player = player;
  }

  async list(): Promise<Pattern[]> {
    return (await this.#read()).sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  }

  async find(name: string): Promise<Pattern> {
    const key = keyOf(name);
    const pattern = (await this.#read(key)).find((kept) => keyOf(kept.name) === key);
    if (pattern === undefined) throw noSuchPattern(name, await this.list());
    return pattern;
  }

  async add(name: string, layout: Layout<ShipRequest>): Promise<Pattern> {
    const pattern = {
      name: unwrapOrRefuse(parseName(name)),
      ...unwrapOrRefuse(checkLayout(check(layoutSchema, layout))),
    };
    await this.#quota?.(JSON.stringify(pattern).length);
    if (await this.#save(pattern))
      return this.#store.unsaved === undefined ? pattern : { ...pattern, unsaved: true };
    if ((await this.#saved(keyOf(pattern.name))).length === 0) {
      const most = MAX_PATTERNS.toLocaleString("en");
      throw new HostError(
        "limit-reached",
        `You can keep ${most} patterns. Delete some that you no longer use.`,
      );
    }
    const message = `You already have a pattern named ${quote(name)}. Choose another name, or delete that one first.`;
    throw new HostError("pattern-exists", message);
  }

  /** Adds those of a backup's patterns that the player lacks. One whose name another layout has is numbered. */
  async restore(patterns: readonly Pattern[]): Promise<{ added: number; skipped: number }> {
    const own = await this.#read();
    const [known, taken] = [new Set(own.map(identityOf)), new Set(own.map(({ name }) => keyOf(name)))];
    let [added, skipped] = [0, 0];
    for (const pattern of patterns) {
      await letOthersRun();
      if (known.has(identityOf(pattern))) continue;
      known.add(identityOf(pattern));
      let { name } = pattern;
      const hasRoom = taken.size < MAX_PATTERNS && (await fits(this.#quota, JSON.stringify(pattern).length));
      for (let number = 2; hasRoom && taken.has(keyOf(name)); number++) name = numbered(pattern.name, number);
      if (hasRoom && (await this.#save({ ...pattern, name }))) added++;
      else skipped++;
      if (hasRoom) taken.add(keyOf(name));
    }
    return { added, skipped };
  }

  /** It goes by the key alone, so that a damaged pattern does not hold its name for ever. */
  async delete(name: string): Promise<void> {
    if (await withStoreErrors(() => this.#store.deleteItems(this.#player, "patterns", keyOf(name)))) return;
    throw noSuchPattern(name, await this.list());
  }

  /** False if its name is in use, or the player has too many. */
  async #save(pattern: Pattern): Promise<boolean> {
    const item = { key: keyOf(pattern.name), value: pattern };
    return (
      (await withStoreErrors(() => this.#store.addItems(this.#player, "patterns", [item], MAX_PATTERNS))) > 0
    );
  }

  #saved(key?: string): Promise<unknown[]> {
    return savedValues(this.#store, this.#player, "patterns", { key });
  }

  async #read(key?: string): Promise<Pattern[]> {
    const whole: Pattern[] = [];
    for (const each of await this.#saved(key)) {
      whole.push(...validItems(patternSchema, [each]).filter((pattern) => checkLayout(pattern).ok));
      await letOthersRun();
    }
    return whole;
  }
}
