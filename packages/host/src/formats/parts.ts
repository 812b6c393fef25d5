import { GAMES, type GameName, SEATS } from "@gridplay/core";
import * as z from "zod/mini";

/* Small schemas that the games' formats are built from. */

export const seat = z.literal(SEATS);
export const texts = z.array(z.string());
export const textPair = z.tuple([z.string(), z.string()]);
export const date = z.string().check(z.refine((text) => !Number.isNaN(Date.parse(text))));
export const puzzleTry = z.object({ par: z.int(), firstTry: z.boolean() });
export const boardSchema = z.array(z.string().check(z.regex(/^[A-Z.]{8}$/))).check(z.length(8));

/** One of something for each seat. */
export function pair<Item extends z.ZodMiniType>(item: Item): z.ZodMiniTuple<[Item, Item], null> {
  return z.tuple([item, item]);
}

/** What each game has of something, as the options of a union. */
export function ofEveryGame<Item>(pick: (game: GameName) => Item | readonly Item[]): [Item, ...Item[]] {
  return GAMES.flatMap(pick) as [Item, ...Item[]];
}
