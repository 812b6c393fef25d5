import { GAMES, type GameName, SEATS } from "@gridplay/core";
import * as z from "zod/mini";
import { GAME_ID } from "../secrets.ts";

/* Small schemas that the games' formats are built from. */

export const seat = z.literal(SEATS);
export const gameId = z.string().check(z.regex(GAME_ID));
export const texts = z.array(z.string());
export const textPair = z.tuple([z.string(), z.string()]);
/** A moment as `toISOString` writes it. */
export const date = z.iso.datetime({ precision: 3 });
/** No game has this many shots or points. */
export const score = between(0, 100_000);
export const puzzleTry = z.object({ par: score, firstTry: z.boolean() });
export const word = z.string().check(z.regex(/^[A-Z]{4,8}$/));
export const seed = textUpTo(100);
export const boardSchema = z.array(z.string().check(z.regex(/^[A-Z.]{8}$/))).check(z.length(8));

/** A whole number from `least` to `most`. */
export function between(least: number, most: number): z.ZodMiniInt {
  return z.int().check(z.gte(least), z.lte(most));
}

/** A text of at most this many UTF-16 units. */
export function textUpTo(length: number): z.ZodMiniString<string> {
  return z.string().check(z.maxLength(length));
}

/** A list of at most this many items. */
export function listUpTo<Item extends z.ZodMiniType>(length: number, item: Item): z.ZodMiniArray<Item> {
  return z.array(item).check(z.maxLength(length));
}

/** One of something for each seat. */
export function pair<Item extends z.ZodMiniType>(item: Item): z.ZodMiniTuple<[Item, Item], null> {
  return z.tuple([item, item]);
}

/** What each game has of something, as the options of a union. */
export function ofEveryGame<Item>(pick: (game: GameName) => Item | readonly Item[]): [Item, ...Item[]] {
  return GAMES.flatMap(pick) as [Item, ...Item[]];
}
