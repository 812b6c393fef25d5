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
import {
  check,
  HostError,
  noSuchPattern,
  type Pattern,
  unwrapOrRefuse,
  validItems,
  withStoreErrors,
} from "@gridplay/protocol";
import { fits } from "../referee/limits.ts";
import type { Caller } from "../referee/referee.ts";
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

/** The player's patterns that are not damaged, or the one under a key. */
async function readPatterns(store: Store, player: string, key?: string): Promise<Pattern[]> {
  const whole: Pattern[] = [];
  for (const saved of await savedValues(store, player, "patterns", { key })) {
    whole.push(...validItems(patternSchema, [saved]).filter((pattern) => checkLayout(pattern).ok));
    await letOthersRun();
  }
  return whole;
}

/** False if its name is in use, or the player has too many. */
async function addPattern(store: Store, player: string, pattern: Pattern): Promise<boolean> {
  const item = { key: keyOf(pattern.name), value: pattern };
  return (await withStoreErrors(() => store.addItems(player, "patterns", [item], MAX_PATTERNS))) > 0;
}

/** A player's patterns, by name. */
export async function listPatterns(store: Store, player: string): Promise<Pattern[]> {
  const patterns = await readPatterns(store, player);
  return patterns.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** The pattern of this name, in any letter case. */
export async function findPattern(store: Store, player: string, name: string): Promise<Pattern> {
  const key = keyOf(name);
  const pattern = (await readPatterns(store, player, key)).find((kept) => keyOf(kept.name) === key);
  if (pattern === undefined) throw noSuchPattern(name, await listPatterns(store, player));
  return pattern;
}

/** Checks a layout, and saves it under a name that is free. */
export async function savePattern(
  store: Store,
  { id, quota }: Caller,
  name: string,
  layout: unknown,
): Promise<Pattern> {
  const pattern = {
    name: unwrapOrRefuse(parseName(name)),
    ...unwrapOrRefuse(checkLayout(check(layoutSchema, layout))),
  };
  await quota?.(JSON.stringify(pattern).length);
  if (await addPattern(store, id, pattern))
    return store.unsaved === undefined ? pattern : { ...pattern, unsaved: true };
  if ((await savedValues(store, id, "patterns", { key: keyOf(pattern.name) })).length === 0) {
    const message = `You can keep ${MAX_PATTERNS.toLocaleString("en")} patterns. Delete some that you no longer use.`;
    throw new HostError("limit-reached", message);
  }
  const message = `You already have a pattern named ${quote(name)}. Choose another name, or delete that one first.`;
  throw new HostError("pattern-exists", message);
}

/** It goes by the key alone, so that a damaged pattern does not hold its name for ever. */
export async function deletePattern(store: Store, player: string, name: string): Promise<void> {
  if (await withStoreErrors(() => store.deleteItems(player, "patterns", keyOf(name)))) return;
  throw noSuchPattern(name, await listPatterns(store, player));
}

/** Adds those of a backup's patterns that the player lacks. One whose name another layout has is numbered. */
export async function restorePatterns(
  store: Store,
  { id, quota }: Caller,
  patterns: readonly Pattern[],
): Promise<{ added: number; skipped: number }> {
  const own = await readPatterns(store, id);
  const [known, taken] = [new Set(own.map(identityOf)), new Set(own.map(({ name }) => keyOf(name)))];
  let [added, skipped] = [0, 0];
  for (const pattern of patterns) {
    await letOthersRun();
    if (known.has(identityOf(pattern))) continue;
    known.add(identityOf(pattern));
    let { name } = pattern;
    const hasRoom = taken.size < MAX_PATTERNS && (await fits(quota, JSON.stringify(pattern).length));
    for (let number = 2; hasRoom && taken.has(keyOf(name)); number++) name = numbered(pattern.name, number);
    if (hasRoom && (await addPattern(store, id, { ...pattern, name }))) added++;
    else skipped++;
    if (hasRoom) taken.add(keyOf(name));
  }
  return { added, skipped };
}
