/* The steps of the store's transactions. */
import { type Commit, type GameRevision, isAtRevision, type Seating } from "@gridplay/host";
import type { IDBPTransaction } from "idb";
import type { Holder, Schema } from "./database.ts";

/** The stores that a writing transaction spans. */
export const WRITTEN = ["games", "entries", "patterns", "scores", "lessons", "results"] as const;

/** A transaction on those stores. */
export type Writing = IDBPTransaction<Schema, typeof WRITTEN, "readwrite">;

/** Every key that begins with `first`, from `[first, from]` on. An array sorts after any text or number. */
export function keysUnder(first: string, from: number = Number.NEGATIVE_INFINITY): IDBKeyRange {
  return IDBKeyRange.bound([first, from], [first, []]);
}

/** The players in both seats. */
export function seatingOf(holders: readonly (Holder | null)[] = []): Seating {
  return [holders[0]?.player ?? null, holders[1]?.player ?? null];
}

/** Whether a game still has the version and the players that are expected. */
export async function isUnchanged(writing: Writing, expected: Commit | GameRevision): Promise<boolean> {
  const game = await writing.objectStore("games").get(expected.id);
  return isAtRevision(expected, game?.version ?? 0, seatingOf(game?.holders));
}

/** Writes a commit that has been checked. */
export async function apply(
  writing: Writing,
  { id, format, version, entries, seated, ended, highScore, lessons = [], results = [] }: Commit,
): Promise<void> {
  const games = writing.objectStore("games");
  const holders = [...((await games.get(id))?.holders ?? [null, null])];
  for (const { seat, player } of seated) holders[seat] = { player };
  await games.put({ id, format, version: version + entries.length, holders, ended });
  for (const [index, entry] of entries.entries())
    await writing.objectStore("entries").put(entry, [id, version + index + 1]);
  if (highScore) await writing.objectStore("scores").put(highScore.score, [highScore.player, id]);
  for (const { player, key, lesson } of lessons)
    await writing.objectStore("lessons").put(lesson, [player, key]);
  for (const { player, key, result } of results) await addNew(writing, "results", player, [[key, result]]);
}

/** Adds the rows whose keys the player does not have yet, and counts them. */
export async function addNew<Name extends "scores" | "lessons" | "results">(
  writing: Writing,
  name: Name,
  player: string,
  rows: readonly (readonly [key: string, value: Schema[Name]["value"]])[],
): Promise<number> {
  const store = writing.objectStore(name);
  const unique = [...new Map(rows.toReversed())];
  const counts = await Promise.all(unique.map(([key]) => store.count([player, key])));
  const fresh = unique.filter((_, index) => counts[index] === 0);
  await Promise.all(fresh.map(([key, value]) => store.add(value, [player, key])));
  return fresh.length;
}

/** Puts `next` in a player's seat, if they have one. The game goes with its last player. */
export async function reseat(
  writing: Writing,
  id: string,
  player: string,
  next: Holder | null,
): Promise<boolean> {
  const games = writing.objectStore("games");
  const game = await games.get(id);
  if (!game?.holders.some((holder) => holder?.player === player)) return false;
  const holders = game.holders.map((holder) => (holder?.player === player ? next : holder));
  if (holders.some((holder) => holder !== null)) await games.put({ ...game, holders });
  else await Promise.all([games.delete(id), writing.objectStore("entries").delete(keysUnder(id))]);
  return true;
}
