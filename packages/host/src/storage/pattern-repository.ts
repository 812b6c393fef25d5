import {
  checkLayout,
  foldCase,
  type Layout,
  parseName,
  printable,
  quote,
  type ShipRequest,
} from "@gridplay/core";
import { layoutSchema, patternSchema } from "../battleship/formats.ts";
import { HostError, noSuchPattern, unwrapOrRefuse, withStoreErrors } from "../errors.ts";
import { check } from "../formats/check.ts";
import { validItems } from "../formats/saved.ts";
import type { Host, Pattern } from "../host.ts";
import type { Store } from "./store.ts";

function keyOf(name: string): string {
  return foldCase(printable(name).trim());
}

/** One player's patterns. */
export class PatternRepository {
  readonly #store: Store;
  readonly #player: string;

  constructor(store: Store, player: string) {
    this.#store = store;
    this.#player = player;
  }

  async list(): Promise<Pattern[]> {
    const saved = validItems(patternSchema, await withStoreErrors(() => this.#store.patterns(this.#player)));
    const patterns = saved.filter((pattern) => checkLayout(pattern).ok);
    return patterns.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  }

  async find(name: string): Promise<Pattern> {
    const patterns = await this.list();
    const pattern = patterns.find((kept) => keyOf(kept.name) === keyOf(name));
    if (pattern === undefined) throw noSuchPattern(name, patterns);
    return pattern;
  }

  async add(name: string, layout: Layout<ShipRequest>): Promise<Pattern> {
    const pattern = {
      name: unwrapOrRefuse(parseName(name)),
      ...unwrapOrRefuse(checkLayout(check(layoutSchema, layout))),
    };
    if (await withStoreErrors(() => this.#store.addPattern(this.#player, keyOf(pattern.name), pattern)))
      return pattern;
    const message = `You already have a pattern named ${quote(name)}. Choose another name, or delete that one first.`;
    throw new HostError("pattern-exists", message);
  }

  /** It goes by the key alone, so that a damaged pattern does not hold its name for ever. */
  async delete(name: string): Promise<void> {
    if (await withStoreErrors(() => this.#store.deletePattern(this.#player, keyOf(name)))) return;
    throw noSuchPattern(name, await this.list());
  }
}

/** The first of `pattern1`, `pattern2` and so on that the player has not used. */
export async function freePatternName(host: Pick<Host, "patterns">): Promise<string> {
  const taken = new Set((await host.patterns()).map(({ name }) => foldCase(name)));
  let number = 1;
  while (taken.has(`pattern${number}`)) number++;
  return `pattern${number}`;
}
