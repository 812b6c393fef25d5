import {
  checkLayout,
  didYouMean,
  foldCase,
  type Layout,
  parseName,
  quote,
  type ShipRequest,
} from "@gridplay/core";
import { granted, HostError, stored } from "./errors.ts";
import { check } from "./formats/check.ts";
import { layoutSchema } from "./formats/requests.ts";
import { patternSchema, wholeItems } from "./formats/saved.ts";
import type { Host, Pattern } from "./host.ts";
import type { Store } from "./store.ts";

/** One player's patterns. */
export class PatternShelf {
  readonly #store: Store;
  readonly #player: string;

  constructor(store: Store, player: string) {
    this.#store = store;
    this.#player = player;
  }

  async list(): Promise<Pattern[]> {
    const patterns = wholeItems(patternSchema, await stored(() => this.#store.patterns(this.#player)));
    return patterns.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  }

  async find(name: string): Promise<Pattern> {
    const patterns = await this.list();
    const pattern = patterns.find((kept) => foldCase(kept.name) === foldCase(name.trim()));
    if (pattern !== undefined) return pattern;
    const names = patterns.map((kept) => kept.name);
    const advice =
      names.length === 0
        ? " You have saved none yet."
        : didYouMean(name, names) || " List them to see their names.";
    throw new HostError("no-such-pattern", `You have no pattern named ${quote(name)}.${advice}`);
  }

  async add(name: string, layout: Layout<ShipRequest>): Promise<Pattern> {
    const pattern = { name: granted(parseName(name)), ...granted(checkLayout(check(layoutSchema, layout))) };
    if (await stored(() => this.#store.addPattern(this.#player, foldCase(pattern.name), pattern)))
      return pattern;
    const message = `You already have a pattern named ${quote(name)}. Choose another name, or delete that one first.`;
    throw new HostError("pattern-exists", message);
  }

  async delete(name: string): Promise<void> {
    const key = foldCase((await this.find(name)).name);
    await stored(() => this.#store.deletePattern(this.#player, key));
  }
}

/** The first of `pattern1`, `pattern2` and so on that the player has not used. */
export async function freePatternName(host: Pick<Host, "patterns">): Promise<string> {
  const taken = new Set((await host.patterns()).map(({ name }) => foldCase(name)));
  let number = 1;
  while (taken.has(`pattern${number}`)) number++;
  return `pattern${number}`;
}
