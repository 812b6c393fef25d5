import {
  checkLayout,
  foldCase,
  layoutSchema,
  numbered,
  parseName,
  patternSchema,
  placementOf,
  printable,
  quote,
} from "@gridplay/core";
import { check, HostError, noSuchPattern, type Pattern, unwrapOrRefuse } from "@gridplay/protocol";
import { fits } from "../referee/limits.ts";
import type { Caller } from "../referee/referee.ts";
import { letOthersRun } from "../scheduling.ts";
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

/** One player's saved fleets. Their names count as the same in any letter case. */
export class Patterns {
  readonly #store: Store;
  readonly #owner: Caller;

  constructor(store: Store, owner: Caller) {
    this.#store = store;
    this.#owner = owner;
  }

  /** Those that are not damaged, by name; or just the one under a key. */
  async list(key?: string): Promise<Pattern[]> {
    const whole: Pattern[] = [];
    for (const { value } of await this.#store.items(this.#owner.id, "patterns", { key })) {
      const pattern = patternSchema.safeParse(value).data;
      if (pattern && checkLayout(pattern).ok) whole.push(pattern);
      await letOthersRun();
    }
    return whole.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  }

  async find(name: string): Promise<Pattern> {
    const [pattern] = await this.list(keyOf(name));
    if (pattern === undefined) throw noSuchPattern(name, await this.list());
    return pattern;
  }

  /** Checks a layout, and saves it under a name that is free. */
  async save(typed: string, layout: unknown): Promise<Pattern> {
    const name = unwrapOrRefuse(parseName(typed));
    const pattern = { name, ...unwrapOrRefuse(checkLayout(check(layoutSchema, layout))) };
    await this.#owner.quota?.(JSON.stringify(pattern).length);
    if (await this.#add(pattern)) return this.#store.unsaved ? { ...pattern, unsaved: true } : pattern;
    if ((await this.#store.items(this.#owner.id, "patterns", { key: keyOf(name) })).length === 0) {
      const message = `You can keep ${MAX_PATTERNS.toLocaleString("en")} patterns. Delete some that you no longer use.`;
      throw new HostError("limit-reached", message);
    }
    const message = `You already have a pattern named ${quote(name)}. Choose another name, or delete that one first.`;
    throw new HostError("pattern-exists", message);
  }

  /** It goes by the key alone, so that a damaged pattern does not hold its name for ever. */
  async delete(name: string): Promise<void> {
    const wasThere = await this.#store.deleteItems(this.#owner.id, "patterns", keyOf(name));
    if (!wasThere) throw noSuchPattern(name, await this.list());
  }

  /** Adds those of a backup's patterns that the player lacks. One whose name another layout has is numbered. */
  async restore(patterns: readonly Pattern[]): Promise<{ added: number; skipped: number }> {
    const own = await this.list();
    const [known, taken] = [new Set(own.map(identityOf)), new Set(own.map(({ name }) => keyOf(name)))];
    const counts = { added: 0, skipped: 0 };
    for (const pattern of patterns) {
      await letOthersRun();
      if (known.has(identityOf(pattern))) continue;
      known.add(identityOf(pattern));
      let { name } = pattern;
      const hasRoom =
        taken.size < MAX_PATTERNS && (await fits(this.#owner.quota, JSON.stringify(pattern).length));
      for (let number = 2; hasRoom && taken.has(keyOf(name)); number++) name = numbered(pattern.name, number);
      counts[hasRoom && (await this.#add({ ...pattern, name })) ? "added" : "skipped"]++;
      if (hasRoom) taken.add(keyOf(name));
    }
    return counts;
  }

  /** False if its name is in use, or the player has too many. */
  async #add(pattern: Pattern): Promise<boolean> {
    const item = { key: keyOf(pattern.name), value: pattern };
    return (await this.#store.addItems(this.#owner.id, "patterns", [item], MAX_PATTERNS)) > 0;
  }
}
