import {
  checkLayout,
  foldCase,
  type Layout,
  numbered,
  parseName,
  placementOf,
  printable,
  quote,
  type ShipRequest,
} from "@gridplay/core";
import {
  check,
  HostError,
  layoutSchema,
  noSuchPattern,
  type Pattern,
  patternSchema,
  unwrapOrRefuse,
  validItems,
  withStoreErrors,
} from "@gridplay/protocol";
import { fits, type Quota } from "../local/quota.ts";
import { letOthersRun } from "../long-work.ts";
import type { Store } from "./store.ts";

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
    const key = keyOf(pattern.name);
    await this.#quota?.(JSON.stringify(pattern).length);
    if (await withStoreErrors(() => this.#store.addPattern(this.#player, key, pattern, MAX_PATTERNS)))
      return this.#store.unsaved === undefined ? pattern : { ...pattern, unsaved: true };
    if ((await withStoreErrors(() => this.#store.patterns(this.#player, key))).length === 0) {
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
      const save = (): Promise<boolean> =>
        this.#store.addPattern(this.#player, keyOf(name), { ...pattern, name }, MAX_PATTERNS);
      if (hasRoom && (await withStoreErrors(save))) added++;
      else skipped++;
      if (hasRoom) taken.add(keyOf(name));
    }
    return { added, skipped };
  }

  /** It goes by the key alone, so that a damaged pattern does not hold its name for ever. */
  async delete(name: string): Promise<void> {
    if (await withStoreErrors(() => this.#store.deletePattern(this.#player, keyOf(name)))) return;
    throw noSuchPattern(name, await this.list());
  }

  async #read(key?: string): Promise<Pattern[]> {
    const saved = await withStoreErrors(() => this.#store.patterns(this.#player, key));
    const whole: Pattern[] = [];
    for (const each of saved) {
      whole.push(...validItems(patternSchema, [each]).filter((pattern) => checkLayout(pattern).ok));
      await letOthersRun();
    }
    return whole;
  }
}
